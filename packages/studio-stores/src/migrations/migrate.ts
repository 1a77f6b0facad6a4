import { StudioError } from '@greenroom/studio-types/views'
import type { Connection, Driver } from '../database/dialect.ts'
import { statement } from '../database/statement.ts'
import { Transaction, transact } from '../database/transaction.ts'
import { migrations } from './index.ts'

const selectTables = statement((_db, _: object, dialect) => dialect.tableNames)
const selectVersions = statement((db) => db.selectFrom('greenroom_migrations').select('version'))
const insertVersion = statement((db, $: { version: number }) =>
  db.insertInto('greenroom_migrations').values({ version: $.version }),
)

/** Brings the schema up to date, wholly or not at all. Any number of processes may call it at once. */
export async function migrate(connection: Connection, driver: Driver): Promise<void> {
  const found = await readVersion(new Transaction(connection, driver.dialect))
  await driver.configure(connection)
  if (found === migrations.length) return
  await transact(connection, driver, async (tx) => {
    await connection.exec(driver.beforeMigrations)
    await connection.exec('create table if not exists greenroom_migrations (version integer primary key)')
    let version = await readVersion(tx)
    for (const migration of migrations.slice(version)) {
      await connection.exec(migration(driver.dialect))
      await tx.run(insertVersion, { version: ++version })
    }
  })
}

async function readVersion(tx: Transaction): Promise<number> {
  const tables = await tx.all(selectTables, {})
  if (!tables.some(({ name }) => name === 'greenroom_migrations')) return 0
  const version = Math.max(0, ...(await tx.all(selectVersions, {})).map((row) => row.version))
  if (version <= migrations.length) return version
  throw new StudioError(
    'internal_error',
    `The database is from a newer release of Greenroom: its schema is version ${version}, and this release ` +
      `knows ${migrations.length}. Upgrade Greenroom, or use another database. Nothing was changed.`,
  )
}
