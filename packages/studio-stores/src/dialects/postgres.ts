import { randomUUID } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import { StudioError } from '@greenroom/studio-types/views'
import { PostgresQueryCompiler, sql } from 'kysely'
import type { Pool, PoolClient } from 'pg'
import type { Dialect, Driver } from '../database/dialect.ts'
import { PATIENCE_MS } from '../database/retry.ts'
import { compileQuery } from '../database/statement.ts'
import { PostgresLine } from '../notices/postgres-line.ts'
import { ConnectionLost, codeOf, PostgresConnection } from './postgres-connection.ts'

const dialect: Dialect = {
  kind: 'postgres',
  compiler: new PostgresQueryCompiler(),
  serialKey: 'bigint generated always as identity primary key',
  clustered: '',
  forUpdate: sql`for update`,
  skipLocked: sql`for update skip locked`,
  mergesUnions: false,
  tableNames: sql`select tablename as name from pg_tables where schemaname = current_schema()`,
  isAnyOf: (column, list) => sql`${sql.ref(column)} = any(${list})`,
  search: {
    create: (index) => `
      create table ${index} (n bigint primary key, words tsvector not null);
      create index ${index}_words on ${index} using gin (words)`,
    put: (index, n, words) => sql`
      insert into ${sql.table(index)} values (${n}, array_to_tsvector(string_to_array(${words}, ' ')))
      on conflict (n) do update set words = excluded.words`,
    query: (prefixes) => prefixes.map((prefix) => `'${prefix}':*`).join(' & '),
    matches: (index, query) => sql`(select n from ${sql.table(index)} where words @@ ${query}::tsquery)`,
  },
}

/** How long a database that has answered before is given to come back. */
const OUTAGE_MS = 30_000
/** Well under the time that others wait for a lock. The transaction that it ends is tried again. */
const SILENT_TRANSACTION_MS = 2000

const DEADLOCK = '40P01'
const LOCK_TIMEOUT = '55P03'

/** By SQLSTATE. */
const PROBLEMS: Record<string, string> = {
  [DEADLOCK]: 'is locked: this write kept deadlocking with another',
  [LOCK_TIMEOUT]: `is locked: another connection has held a lock for ${PATIENCE_MS / 1000} seconds`,
  '53100': 'cannot grow: the disk is full',
  '25006': 'is read-only',
}

const FORGET_WRITERS = `
  delete from writers where id in (select id from writers where at < now() - interval '1 day' for update skip locked)`

async function loadPg(): Promise<typeof import('pg').default> {
  const { default: pg } = await import('pg').catch((cause: unknown) => {
    throw new Error('createPostgresStores needs the pg package. Add it to your dependencies.', { cause })
  })
  return pg
}

async function createPool(connectionString: string): Promise<Pool> {
  const pg = await loadPg()
  const types = new pg.TypeOverrides()
  types.setTypeParser(pg.types.builtins.INT8, Number)
  const pool = new pg.Pool({
    connectionString,
    types,
    pipeline: true,
    keepAlive: true,
    keepAliveInitialDelayMillis: PATIENCE_MS,
    allowExitOnIdle: true,
    connectionTimeoutMillis: PATIENCE_MS,
  })
  // The pool drops an idle connection that fails, and the next query opens another.
  return pool.on('error', () => {})
}

export function postgresDriver(connectionString: string, schema: string): Driver {
  const namespace = compileQuery(sql.id(schema), dialect).sql
  // A process that freezes inside a transaction must not keep its locks. The TCP timeout is for one
  // that has stopped reading in the middle of an answer, which does not count as idle.
  // A plan that was made while a table was small is kept as it grows, so none may scan where an index would do.
  // That setting works by inflating costs, which must not set off the JIT compiler.
  const settings = `
    set search_path = ${namespace};
    set lock_timeout = ${PATIENCE_MS};
    set idle_in_transaction_session_timeout = ${SILENT_TRANSACTION_MS};
    set tcp_user_timeout = ${OUTAGE_MS};
    set enable_seqscan = off;
    set jit = off;
    set default_transaction_isolation = 'read committed'`
  const connections = new WeakMap<PoolClient, PostgresConnection>()
  let pool: Promise<Pool> | undefined
  let line: PostgresLine | undefined
  let isClosed = false
  let wasReached = false
  const writer = randomUUID()

  /** The row is written with the batch, and a try that the server is still working on holds its lock. */
  const markBatch = (batch: number): string => `
    insert into writers values ('${writer}', ${batch})
    on conflict (id) do update set batch = excluded.batch, at = now() where writers.batch < excluded.batch`

  return {
    dialect,
    leaseMs: 10_000,
    async begin(connection, batch) {
      const script = ['begin']
      if (batch === 1) script.push(FORGET_WRITERS)
      if (batch !== undefined) script.push(markBatch(batch))
      try {
        return (await connection.run(script.join(';'), [])) > 0 || batch === undefined
      } catch (error) {
        await connection.exec('rollback')
        throw error
      }
    },
    // `create schema if not exists` wants the right to create one, even when it exists.
    beforeMigrations: `
      set local lock_timeout = 0;
      select pg_advisory_xact_lock(hashtextextended(current_setting('search_path') || 'greenroom:migrations', 0));
      set local lock_timeout = ${PATIENCE_MS};
      do ${compileQuery(sql.lit(`begin if current_schema() is null then create schema ${namespace}; end if; end`), dialect).sql}`,
    async use(work) {
      pool ??= createPool(connectionString)
      const client = await (await pool).connect().catch((error: unknown) => {
        throw new ConnectionLost(error)
      })
      const known = connections.get(client)
      const connection = known ?? new PostgresConnection(client)
      try {
        if (!known) await connection.exec(settings)
        connections.set(client, connection)
        wasReached = true
        return await work(connection)
      } finally {
        client.release(connection.lost || !connections.has(client))
      }
    },
    configure() {},
    patienceFor(error) {
      if (error instanceof ConnectionLost) return wasReached ? OUTAGE_MS : PATIENCE_MS
      return codeOf(error) === DEADLOCK ? PATIENCE_MS : 0
    },
    isContention: (error) => [DEADLOCK, LOCK_TIMEOUT].includes(codeOf(error)),
    explain(error) {
      const problem =
        error instanceof ConnectionLost ? `cannot be reached: ${error.message}` : PROBLEMS[codeOf(error)]
      return problem ? new StudioError('internal_error', `The PostgreSQL database ${problem}.`) : undefined
    },
    openLine(listener) {
      if (isClosed) return { send: async () => {} }
      const options = { connectionString, connectionTimeoutMillis: PATIENCE_MS, query_timeout: PATIENCE_MS }
      line = new PostgresLine(async () => new (await loadPg()).Client(options), schema, listener)
      return line
    },
    async close() {
      // Notices that were published in this tick are still to be sent.
      await setImmediate()
      isClosed = true
      await line?.close()
      await pool?.then(
        (open) => open.end(),
        () => {},
      )
    },
  }
}
