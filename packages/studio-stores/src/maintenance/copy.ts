import { Database } from '../database/database.ts'
import type { Driver } from '../database/dialect.ts'
import { statement } from '../database/statement.ts'
import { type Transaction, transact } from '../database/transaction.ts'
import { postgresDriver } from '../dialects/postgres.ts'
import { openExisting } from './location.ts'
import { loadTable } from './postgres-load.ts'
import { quote, type SourceTable, SqliteSnapshot } from './sqlite-snapshot.ts'

export interface CopyOptions {
  /** The SQLite file. */
  path: string
  connectionString: string
  schema: string
  onProgress?(progress: { table: string; copied: number; total: number }): void
}

export interface CopyResult {
  /** The rows of each table, which are the same in both databases. */
  tables: Record<string, number>
  /** Something wrote to the file during the copy. PostgreSQL has what was there when it began. */
  sourceChanged: boolean
}

const selectTables = statement((_db, _: object, dialect) => dialect.tableNames)

/** Copies every table of a SQLite database into an empty PostgreSQL schema, wholly or not at all. */
export async function copyDatabase(options: CopyOptions): Promise<CopyResult> {
  const { path, connectionString, schema } = options
  await (await openExisting({ path })).db.close()
  const driver = postgresDriver(connectionString, schema)
  const target = new Database(driver)
  const source = new SqliteSnapshot(path)
  try {
    await target.ready()
    await copyTables(source, driver, options).catch((error: unknown) => {
      throw driver.explain(error) ?? error
    })
    const tables = Object.fromEntries(source.tables.map(({ name, count }) => [name, count]))
    return { tables, sourceChanged: source.release() }
  } finally {
    source.close()
    await target.close()
  }
}

async function copyTables(
  source: SqliteSnapshot,
  driver: Driver,
  { schema, onProgress }: CopyOptions,
): Promise<void> {
  const total = source.tables.reduce((sum, { count }) => sum + count, 0)
  let copied = 0
  await driver.use((connection) =>
    transact(connection, driver, async (tx) => {
      await connection.exec(
        'set local idle_in_transaction_session_timeout = 0; set local statement_timeout = 0',
      )
      await claimTarget(tx, source.tables, schema)
      for (const table of source.tables) {
        await loadTable(connection, table, source.batches(table), (count) => {
          copied += count
          onProgress?.({ table: table.name, copied, total })
        })
        const [stored] = await connection.all<{ count: number }>(
          `select count(*) from ${quote(table.name)}`,
          [],
        )
        if (stored?.count !== table.count) {
          throw new Error(
            `${table.name} has ${table.count} rows in SQLite and ${stored?.count} in PostgreSQL. Nothing was copied.`,
          )
        }
      }
    }),
  )
}

/** Keeps every other writer out of the tables until the copy ends. Throws unless all are there, and empty. */
async function claimTarget(tx: Transaction, tables: SourceTable[], schema: string): Promise<void> {
  const known = new Set((await tx.all(selectTables, {})).map(({ name }) => name))
  const foreign = tables.find(({ name }) => !known.has(name))
  if (foreign) {
    throw new Error(
      `The table ${foreign.name} is not Greenroom's, and has no place in PostgreSQL. Nothing was copied.`,
    )
  }
  await tx.connection.exec(`lock table ${tables.map(({ name }) => quote(name))} in exclusive mode`)
  for (const { name } of tables) {
    if ((await tx.connection.all(`select from ${quote(name)} limit 1`, [])).length === 0) continue
    throw new Error(
      `The schema "${schema}" has data already, in the table ${name}. Copy into an empty schema. Nothing was copied.`,
    )
  }
}
