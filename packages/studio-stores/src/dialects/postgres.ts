import { setImmediate } from 'node:timers/promises'
import { StudioError, toErrorInfo } from '@greenroom/studio-types/views'
import {
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  sql,
} from 'kysely'
import type { Pool, PoolClient, QueryResult } from 'pg'
import type { Connection, Dialect, Driver } from '../database/dialect.ts'
import { PATIENCE_MS } from '../database/retry.ts'
import { PostgresLine } from '../notices/postgres-line.ts'

const dialect: Dialect = {
  kind: 'postgres',
  builder: new Kysely({
    dialect: {
      createAdapter: () => new PostgresAdapter(),
      createDriver: () => new DummyDriver(),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => new PostgresQueryCompiler(),
    },
  }),
  serialKey: 'bigint generated always as identity primary key',
  clustered: '',
  forUpdate: sql`for update`,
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
    remove: (index, n) => sql`delete from ${sql.table(index)} where n = ${n}`,
    query: (prefixes) => prefixes.map((prefix) => `'${prefix}':*`).join(' & '),
    matches: (index, query) => sql`(select n from ${sql.table(index)} where words @@ ${query}::tsquery)`,
  },
}

/** The connection failed. `uncertain` if that was while it committed, when the outcome cannot be known. */
class ConnectionLost extends Error {
  readonly uncertain: boolean

  constructor(cause: unknown, uncertain = false) {
    const { message, code } = toErrorInfo(cause)
    super(cause instanceof AggregateError ? code : message)
    this.uncertain = uncertain
  }
}

class PostgresConnection implements Connection {
  lost = false
  readonly #client: PoolClient
  /** The names of prepared statements, by their text. */
  readonly #names = new Map<string, string>()

  constructor(client: PoolClient) {
    this.#client = client
    // Without a listener, a connection that drops between two queries would end the process.
    client.on('error', () => {
      this.lost = true
    })
  }

  async all<Row>(sql: string, values: unknown[]): Promise<Row[]> {
    return (await this.#query(sql, values)).rows
  }

  async run(sql: string, values: unknown[]): Promise<number> {
    return (await this.#query(sql, values)).rowCount ?? 0
  }

  async exec(script: string): Promise<void> {
    await this.#query(script, [])
  }

  async lock(name: string): Promise<void> {
    await this.#query('select pg_advisory_xact_lock(hashtextextended($1, 0))', [`greenroom:${name}`])
  }

  async #query(text: string, values: unknown[]): Promise<QueryResult> {
    if (values.length > 0 && !this.#names.has(text)) this.#names.set(text, `s${this.#names.size}`)
    try {
      return await this.#client.query({ text, name: this.#names.get(text), values: values.map(toParameter) })
    } catch (error) {
      if (!this.lost && !/^(08|57P|25P03|E[A-Z]+$)/.test(codeOf(error))) throw error
      this.lost = true
      throw new ConnectionLost(error, text === 'commit')
    }
  }
}

/** `text` refuses U+0000. JSON has escaped it already, so this touches only ids and filters. */
function toParameter(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(toParameter)
  return typeof value === 'string' ? value.replaceAll('\0', '\ufffd') : value
}

function codeOf(error: unknown): string {
  return toErrorInfo(error).code ?? ''
}

const DEADLOCK = '40P01'

/** By SQLSTATE. */
const PROBLEMS: Record<string, string> = {
  [DEADLOCK]: 'is locked: this write kept deadlocking with another',
  '55P03': `is locked: another connection has held a lock for ${PATIENCE_MS / 1000} seconds`,
  '53100': 'cannot grow: the disk is full',
  '25006': 'is read-only',
}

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
    keepAlive: true,
    allowExitOnIdle: true,
    connectionTimeoutMillis: PATIENCE_MS,
  })
  // The pool drops an idle connection that fails, and the next query opens another.
  return pool.on('error', () => {})
}

export function postgresDriver(connectionString: string, schema: string): Driver {
  const leaseMs = 10_000
  const namespace = sql.id(schema).compile(dialect.builder).sql
  // A process that freezes inside a transaction must not keep its runs from their next owner.
  const settings = `
    set search_path = ${namespace};
    set lock_timeout = ${PATIENCE_MS};
    set idle_in_transaction_session_timeout = ${leaseMs};
    set default_transaction_isolation = 'read committed'`
  const connections = new WeakMap<PoolClient, PostgresConnection>()
  let pool: Promise<Pool> | undefined
  let line: PostgresLine | undefined
  let isClosed = false

  return {
    dialect,
    leaseMs,
    begin: 'begin',
    // `create schema if not exists` wants the right to create one, even when it exists.
    createNamespace: `do ${sql.lit(`begin if current_schema() is null then create schema ${namespace}; end if; end`).compile(dialect.builder).sql}`,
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
        return await work(connection)
      } finally {
        client.release(connection.lost || !connections.has(client))
      }
    },
    configure() {},
    isTransient: (error) => (error instanceof ConnectionLost ? !error.uncertain : codeOf(error) === DEADLOCK),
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
