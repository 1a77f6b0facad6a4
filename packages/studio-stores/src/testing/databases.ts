import { randomUUID } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { StudioStores } from '@greenroom/studio-types'
import { beforeEach } from 'vitest'
import { createPostgresStores, createSqliteStores } from '../index.ts'

export interface TestDatabase {
  /** Each call connects to the same data, as another process would. */
  open(): StudioStores
  remove(): Promise<void>
}

export type CreateDatabase = () => Promise<TestDatabase>
export type Open = () => StudioStores

/** Gives each test of the enclosing block a database. Whatever the test opens is closed after it. */
export function useDatabase(createDatabase: CreateDatabase): Open {
  let database: TestDatabase
  const opened: StudioStores[] = []
  beforeEach(async () => {
    database = await createDatabase()
    return async () => {
      await Promise.all(opened.splice(0).map((stores) => stores.close()))
      await database.remove()
    }
  })
  return () => {
    const stores = database.open()
    opened.push(stores)
    return stores
  }
}

async function createFile(): Promise<TestDatabase> {
  const folder = await mkdtemp(join(tmpdir(), 'greenroom-'))
  return {
    open: () => createSqliteStores({ path: join(folder, 'studio.db') }),
    remove: () => rm(folder, { recursive: true }),
  }
}

async function createSchema(connectionString: string): Promise<TestDatabase> {
  const { default: pg } = await import('pg')
  const schema = `test_${randomUUID().replaceAll('-', '')}`
  return {
    open: () => createPostgresStores({ connectionString, schema }),
    async remove() {
      const client = new pg.Client(connectionString)
      await client.connect()
      await client.query(`drop schema if exists ${schema} cascade`).finally(() => client.end())
    },
  }
}

/** SQLite, and PostgreSQL if `GREENROOM_TEST_POSTGRES_URL` names one. When `CI` is `true`, it must. */
export function testDatabases(): [name: string, create: CreateDatabase][] {
  const url = process.env.GREENROOM_TEST_POSTGRES_URL
  const sqlite: [string, CreateDatabase] = ['SQLite', createFile]
  if (url) return [sqlite, ['PostgreSQL', () => createSchema(url)]]
  const remedy = 'Set GREENROOM_TEST_POSTGRES_URL, or start a server with `source .ci/postgres.sh`.'
  if (process.env.CI === 'true') throw new Error(`CI needs PostgreSQL. ${remedy}`)
  console.warn(`Skipping the PostgreSQL tests. ${remedy}`)
  return [sqlite]
}
