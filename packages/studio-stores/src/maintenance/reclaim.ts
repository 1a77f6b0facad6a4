import type { Connection, Driver } from '../database/dialect.ts'
import { withRetries } from '../database/retry.ts'
import { quote } from './sqlite-snapshot.ts'

export interface SpaceReport {
  bytesBefore: number
  bytesAfter: number
  /** If not, others were using the database, and the space that is free in it is left for new rows. */
  rewritten: boolean
}

/** SQLite rewrites this much in well under the time for which other writers wait. */
const QUICK_REWRITE_BYTES = 32e6

interface Housekeeping {
  isAlone(connection: Connection, driver: Driver): Promise<boolean>
  size(connection: Connection): Promise<number>
  /** Tells whether it rewrote the database. */
  reclaim(connection: Connection, mayLock: boolean): Promise<boolean>
}

async function scalar(connection: Connection, expression: string): Promise<number> {
  const [row] = await connection.all<{ value: number }>(`select (${expression}) as value`, [])
  return Number(row?.value)
}

async function names(connection: Connection, query: string): Promise<string[]> {
  return (await connection.all<{ name: string }>(query, [])).map(({ name }) => quote(name))
}

const sqlite: Housekeeping = {
  async isAlone(connection, driver) {
    try {
      // In WAL mode every open connection holds a shared lock on the file.
      await connection.exec('pragma locking_mode = exclusive; begin immediate; commit')
      return true
    } catch (error) {
      if (driver.patienceFor(error) > 0) return false
      throw error
    } finally {
      // The lock is given up at the next read.
      await connection.exec('pragma locking_mode = normal; select count(*) from sqlite_schema')
    }
  },
  size: (connection) =>
    scalar(connection, 'select page_count * page_size from pragma_page_count, pragma_page_size'),
  async reclaim(connection, mayLock) {
    const used =
      'select (page_count - freelist_count) * page_size from pragma_page_count, pragma_freelist_count, pragma_page_size'
    if (!mayLock && (await scalar(connection, used)) > QUICK_REWRITE_BYTES) return false
    // A full-text index keeps the words of deleted rows until it is merged.
    for (const index of await names(
      connection,
      `select name from pragma_table_list where type = 'virtual'`,
    )) {
      await connection.exec(`insert into ${index} (${index}) values ('optimize')`)
    }
    await connection.exec('vacuum; pragma wal_checkpoint(truncate)')
    return true
  },
}

const OWN_TABLES = 'from pg_tables where schemaname = current_schema()'

const postgres: Housekeeping = {
  async isAlone(connection) {
    // Without the right to read others' statistics their `backend_type` is null, but their user is known.
    const others = `
      select count(*) from pg_stat_activity
      where datname = current_database() and pid <> pg_backend_pid() and usename is not null`
    return (await scalar(connection, others)) === 0
  },
  size: (connection) =>
    scalar(connection, `select sum(pg_total_relation_size(quote_ident(tablename)::regclass)) ${OWN_TABLES}`),
  async reclaim(connection, mayLock) {
    const tables = await names(connection, `select tablename as name ${OWN_TABLES}`)
    await connection.exec(`vacuum (analyze, full ${mayLock}) ${tables}`)
    return mayLock
  },
}

const housekeepingOf = ({ dialect }: Driver) => (dialect.kind === 'sqlite' ? sqlite : postgres)

/** Whether no one else has the database open. */
export function isAlone(driver: Driver): Promise<boolean> {
  return withRetries(driver, (connection) => housekeepingOf(driver).isAlone(connection, driver))
}

/** Gives free space back to the disk. That takes a rewrite, which locks everyone else out while it lasts. */
export async function reclaimSpace(driver: Driver, force: boolean): Promise<SpaceReport> {
  const { size, reclaim } = housekeepingOf(driver)
  const mayLock = force || (await isAlone(driver))
  const bytesBefore = await withRetries(driver, size)
  const rewritten = await withRetries(driver, (connection) => reclaim(connection, mayLock))
  return { bytesBefore, bytesAfter: await withRetries(driver, size), rewritten }
}
