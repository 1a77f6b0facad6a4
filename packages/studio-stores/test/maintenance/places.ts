import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import pg from 'pg'
import { onTestFinished } from 'vitest'
import { createPostgresStores, createSqliteStores } from '../../src/index.ts'
import { testDatabases } from '../../src/testing/databases.ts'

export const hasPostgres = testDatabases().length > 1
const connectionString = process.env.GREENROOM_TEST_POSTGRES_URL

function closedAfter(stores) {
  onTestFinished(() => stores.close())
  return stores
}

/** A database that lasts for this test, with a way round the stores. */
export function sqlitePlace() {
  const folder = mkdtempSync(join(tmpdir(), 'greenroom-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const location = { path: join(folder, 'studio.db') }
  async function query(sql, ...values) {
    const db = new Sqlite(location.path)
    try {
      const statement = db.prepare(sql)
      return statement.reader ? statement.all(...values) : statement.run(...values)
    } finally {
      db.close()
    }
  }
  const columns = () =>
    query(`select t.name as "table", c.name from pragma_table_list t, pragma_table_info(t.name) c
           where t.type in ('table', 'virtual') and t.name not glob 'sqlite_*'`)
  return { location, query, columns, open: () => closedAfter(createSqliteStores(location)) }
}

export function postgresPlace() {
  const location = { connectionString, schema: `test_${randomUUID().slice(-12)}` }
  const types = new pg.TypeOverrides()
  types.setTypeParser(pg.types.builtins.INT8, Number)
  const pool = new pg.Pool({ connectionString, types, options: `-c search_path=${location.schema}` })
  const query = async (sql) => (await pool.query(sql)).rows
  onTestFinished(async () => {
    await query(`drop schema if exists ${location.schema} cascade`)
    await pool.end()
  })
  const columns = () =>
    query(`select table_name as "table", column_name as name, data_type as type, is_identity = 'YES' as "isSerial"
           from information_schema.columns where table_schema = current_schema() order by ordinal_position`)
  return { location, query, columns, open: () => closedAfter(createPostgresStores(location)) }
}

/** The number of rows of each table that has any. */
export async function rowCounts({ columns, query }) {
  const counts = {}
  for (const table of new Set((await columns()).map(({ table }) => table))) {
    const [{ count }] = await query(`select count(*) as count from ${table}`)
    if (count > 0) counts[table] = count
  }
  return counts
}
