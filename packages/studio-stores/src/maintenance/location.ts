import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { Database } from '../database/database.ts'
import type { Driver } from '../database/dialect.ts'
import { withRetries } from '../database/retry.ts'
import { compileQuery } from '../database/statement.ts'
import { postgresDriver } from '../dialects/postgres.ts'
import { sqliteDriver } from '../dialects/sqlite.ts'

export type DatabaseLocation = { path: string } | { connectionString: string; schema: string }

export interface OpenDatabase {
  db: Database
  driver: Driver
}

/** Opens a database that Greenroom has used, and brings its schema up to date. It creates none, and alters no other. */
export async function openExisting(location: DatabaseLocation): Promise<OpenDatabase> {
  const isFile = 'path' in location
  const place = isFile ? `at ${resolve(location.path)}` : `in the schema "${location.schema}"`
  const missing = new Error(`There is no Greenroom database ${place}.`)
  if (isFile && !existsSync(location.path)) throw missing
  const driver = isFile
    ? sqliteDriver(location.path)
    : postgresDriver(location.connectionString, location.schema)
  const db = new Database(driver)
  try {
    const { sql } = compileQuery(driver.dialect.tableNames, driver.dialect)
    const tables = await withRetries(driver, (connection) => connection.all<{ name: string }>(sql, []))
    if (!tables.some(({ name }) => name === 'greenroom_migrations')) throw missing
    await db.ready()
    return { db, driver }
  } catch (error) {
    await db.close()
    throw error
  }
}
