import { mkdirSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, resolve } from 'node:path'
import { StudioError } from '@greenroom/studio-types/views'
import type Sqlite from 'better-sqlite3'
import { SqliteQueryCompiler, sql } from 'kysely'
import type { Awaitable, Connection, Dialect, Driver } from '../database/dialect.ts'
import { PATIENCE_MS } from '../database/retry.ts'
import { sqliteQuery } from './sqlite-query.ts'
import { WalFlusher } from './wal-flusher.ts'

const dialect: Dialect = {
  kind: 'sqlite',
  compiler: new SqliteQueryCompiler(),
  serialKey: 'integer primary key',
  clustered: 'without rowid',
  forUpdate: sql``,
  skipLocked: sql``,
  mergesUnions: true,
  tableNames: sql`select name from sqlite_schema where type = 'table'`,
  isAnyOf: (column, list) => sql`${sql.ref(column)} in (select value from json_each(${list}))`,
  search: {
    create: (index) =>
      `create virtual table ${index} using fts5(words, content='', contentless_delete=1, detail=none, tokenize=ascii)`,
    put: (index, n, words) =>
      sql`insert or replace into ${sql.table(index)} (rowid, words) values (cast(${n} as integer), ${words})`,
    query: sqliteQuery,
    matches: (index, query) =>
      sql`(select rowid as n from ${sql.table(index)} where ${sql.table(index)} match ${query})`,
  },
}

/**
 * Every statement is synchronous, so a transaction runs to its end before anything else gets a turn. That is
 * why reads can share its connection and still see only what is committed.
 */
class SqliteConnection implements Connection {
  readonly isPipelined = false
  /** Absent for a database that has no write-ahead log, as in memory. */
  flusher: WalFlusher | undefined
  readonly #db: Sqlite.Database
  readonly #prepared = new Map<string, Sqlite.Statement>()

  constructor(path: string) {
    if (path !== ':memory:') mkdirSync(dirname(path), { recursive: true })
    const Database: typeof Sqlite = createRequire(import.meta.url)('better-sqlite3')
    // With a timeout, SQLite would sleep on the event loop while it waits for a lock.
    this.#db = new Database(path, { timeout: 0 })
  }

  configure(): void {
    const mode = this.#db.pragma('journal_mode = wal', { simple: true })
    this.#db.pragma('synchronous = full')
    if (mode === 'wal') this.flusher ??= new WalFlusher(this.#db)
  }

  all<Row>(sql: string, values: unknown[]): Row[] {
    return this.#prepare(sql).all(...values.map(toParameter)) as Row[]
  }

  run(sql: string, values: unknown[]): Awaitable<number> {
    const { changes } = this.#prepare(sql).run(...values.map(toParameter))
    return (sql === 'commit' && this.flusher?.afterCommit()?.then(() => changes)) || changes
  }

  exec(script: string): void {
    this.#db.exec(script)
  }

  /** A write transaction holds the whole database already. */
  lock(): void {}

  tryLock(): boolean {
    return true
  }

  close(): void {
    this.flusher?.close()
    this.#db.close()
  }

  #prepare(sql: string): Sqlite.Statement {
    return this.#prepared.getOrInsertComputed(sql, () => this.#db.prepare(sql))
  }
}

function toParameter(value: unknown): unknown {
  return Array.isArray(value) ? JSON.stringify(value) : value
}

/** By primary result code. */
const PROBLEMS: Record<string, string> = {
  BUSY: `is locked: another connection has held it for ${PATIENCE_MS / 1000} seconds`,
  FULL: 'cannot grow: the disk is full',
  IOERR: 'cannot be read or written: the disk is full or failing',
  READONLY: 'is read-only',
  CANTOPEN: 'cannot be opened: check that the path names a file that this process may write',
  NOTADB: 'is not a SQLite file',
  CORRUPT: 'is damaged',
}

function resultCodeOf(error: unknown): string {
  if (error instanceof Error && 'syscall' in error && error.syscall === 'fdatasync') return 'IOERR'
  const code = error instanceof Error && 'code' in error ? String(error.code) : ''
  return /^SQLITE_([A-Z]+)/.exec(code)?.[1] ?? ''
}

export function sqliteDriver(file: string): Driver {
  const path = file === ':memory:' ? file : resolve(file)
  let connection: SqliteConnection | undefined
  return {
    dialect,
    leaseMs: 3000,
    begin() {
      connection?.flusher?.beforeTransaction()
      connection?.run('begin immediate', [])
      return true
    },
    beforeMigrations: '',
    use(work) {
      connection ??= new SqliteConnection(path)
      const lent = connection
      // Nothing is read that a power cut could still take back.
      return lent.flusher?.pending?.then(() => work(lent)) ?? work(lent)
    },
    configure: () => connection?.configure(),
    noteStreaming: () => connection?.flusher?.noteStreaming(),
    patienceFor: (error) => (resultCodeOf(error) === 'BUSY' ? PATIENCE_MS : 0),
    isContention: () => false,
    explain(error) {
      const problem = PROBLEMS[resultCodeOf(error)]
      return problem ? new StudioError('internal_error', `The database ${path} ${problem}.`) : undefined
    },
    close: () => connection?.close(),
  }
}
