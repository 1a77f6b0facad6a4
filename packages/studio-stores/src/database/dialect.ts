import type { Expression, QueryCompiler, RawBuilder, SqlBool } from 'kysely'

export type Awaitable<Value> = Value | Promise<Value>
export type SearchIndex = 'run_search' | 'session_search'

/** The few pieces of SQL that differ between databases. */
export interface Dialect {
  readonly kind: 'sqlite' | 'postgres'
  readonly compiler: QueryCompiler
  /** The definition of a column that numbers rows as they are inserted. */
  readonly serialKey: string
  /** Follows the definition of a table that is read only by its primary key. */
  readonly clustered: string
  /** Ends a select whose rows no other transaction may change before this one ends. */
  readonly forUpdate: RawBuilder<unknown>
  /** Like `forUpdate`, but leaves out the rows that another transaction holds. */
  readonly skipLocked: RawBuilder<unknown>
  /** Whether an ordered `union all` reads its parts in step, so that they need no order or limit of their own. */
  readonly mergesUnions: boolean
  /** Lists the tables of the store, as `name`. */
  readonly tableNames: RawBuilder<{ name: string }>
  /** Like `in`, for a list that is one parameter. */
  isAnyOf(column: string, list: readonly (string | number)[]): Expression<SqlBool>
  readonly search: {
    create(index: SearchIndex): string
    /** `words` are separated by spaces. */
    put(index: SearchIndex, n: number, words: string): RawBuilder<unknown>
    /** The query that wants all of these prefixes, or empty if nothing can match. They hold only letters, marks and digits. */
    query(prefixes: string[], connection: Connection): Awaitable<string>
    /** A subquery. */
    matches(index: SearchIndex, query: string): RawBuilder<{ n: number }>
  }
}

export interface Connection {
  /** A statement may be sent before earlier ones are answered. After one fails, a commit keeps nothing. */
  readonly isPipelined: boolean
  all<Row>(sql: string, values: unknown[]): Awaitable<Row[]>
  /** Gives the number of rows changed. */
  run(sql: string, values: unknown[]): Awaitable<number>
  /** Runs a script that has no parameters. */
  exec(script: string): Awaitable<void>
  /** Keeps other transactions that ask for this name waiting until this one ends. */
  lock(name: string): Awaitable<void>
  /** Like `lock`, but gives `false` rather than wait. */
  tryLock(name: string): Awaitable<boolean>
  /** For the rest of the transaction. Absent where a writer holds the whole database. */
  limitLockWait?(ms: number): Promise<void>
}

/** Carries messages to the other processes that have one open. Some may be lost. */
export interface Line {
  /** Never rejects. */
  send(message: string): Promise<void>
}

export interface LineListener {
  onMessage(message: string): void
  /** The line has opened, so messages from before now were missed. */
  onGap(): void
}

export interface Driver {
  readonly dialect: Dialect
  readonly leaseMs: number
  /** Lends a connection, opening one if need be. */
  use<Result>(work: (connection: Connection) => Awaitable<Result>): Awaitable<Result>
  /** Called once the database is known not to be from a newer release. */
  configure(connection: Connection): Awaitable<void>
  /**
   * Starts a write transaction, or leaves none if it fails. A process numbers its batches as they come:
   * this gives `false` if the batch is stored already, by a commit whose answer was lost.
   */
  begin(connection: Connection, batch?: number): Awaitable<boolean>
  /** Tokens are being relayed, so the event loop must not wait for the disk. Absent if it never does. */
  noteStreaming?(): void
  /** The script that waits for other processes' migrations, and makes room for the tables. */
  readonly beforeMigrations: string
  /** How long it is worth trying again after this error: 0 unless it may pass. */
  patienceFor(error: unknown): number
  /** Whether the transaction wanted a row that another one holds. */
  isContention(error: unknown): boolean
  /** For a failure of the database as a whole, an error that says what is wrong. */
  explain(error: unknown): Error | undefined
  /** Absent if the database carries no messages. The line closes with the driver. */
  openLine?: (listener: LineListener) => Line
  close(): Awaitable<void>
}
