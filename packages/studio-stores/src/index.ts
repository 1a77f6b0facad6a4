import type { StudioStores } from '@greenroom/studio-types'
import { postgresDriver } from './dialects/postgres.ts'
import { sqliteDriver } from './dialects/sqlite.ts'
import { createStores } from './stores.ts'

export interface SqliteStoresOptions {
  /** A file, whose folder is created if need be, or `:memory:`. The default is `.greenroom/studio.db`. */
  path?: string
}

export interface PostgresStoresOptions {
  /** `undefined`, as from an unset environment variable, is refused. */
  connectionString: string | undefined
  /** Holds every table, and is created if need be. The default is `greenroom`. */
  schema?: string
}

/** Stores in one SQLite file, which is opened on first use. */
export function createSqliteStores({
  path = '.greenroom/studio.db',
}: SqliteStoresOptions = {}): StudioStores {
  return createStores(sqliteDriver(required('path', path)))
}

/** Stores in PostgreSQL, which is connected to on first use. They need the `pg` package. */
export function createPostgresStores({
  connectionString,
  schema = 'greenroom',
}: PostgresStoresOptions): StudioStores {
  return createStores(
    postgresDriver(required('connectionString', connectionString), required('schema', schema)),
  )
}

/** An unset environment variable must not quietly select some other database. */
function required(option: string, value: string | undefined): string {
  if (typeof value === 'string' && value.trim()) return value
  throw new TypeError(`${option} must be a string that is not empty.`)
}
