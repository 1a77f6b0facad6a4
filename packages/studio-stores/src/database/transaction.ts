import { sql } from 'kysely'
import type { Awaitable, Connection, Dialect, Driver } from './dialect.ts'
import { HeldInserts } from './held-inserts.ts'
import { PATIENCE_MS } from './retry.ts'
import { type Statement, statement } from './statement.ts'

/**
 * Work for a shared transaction. It may be run again after a rollback, so it changes nothing but the
 * database, and awaits nothing else.
 */
export type Job<Result = void> = ((tx: Transaction) => Promise<Result>) & { thread?: string }

/** Promises that a job touches only the rows of one session, or of one run that has none. */
export function inThread<Result>(thread: string, job: Job<Result>): Job<Result> {
  job.thread = thread
  return job
}

const GIVE_WAY_MS = 50

const addToCount = statement((db, $: { name: string; total: number }) =>
  db
    .insertInto('counts')
    .values({ name: $.name, total: $.total })
    .onConflict((row) => row.column('name').doUpdateSet({ total: sql`counts.total + excluded.total` })),
)

export class Transaction {
  /** Rises whenever something is changed. */
  changes = 0
  readonly connection: Connection
  readonly #dialect: Dialect
  readonly #counts = new Map<string, number>()
  /** Statements that nobody has waited for. If one failed, so does all that follows it. */
  readonly #sent: Promise<unknown>[] = []
  #inserts: HeldInserts | undefined
  #givesWay = false

  constructor(connection: Connection, dialect: Dialect) {
    this.connection = connection
    this.#dialect = dialect
  }

  /** From here on the failure of a plain insert shows only in a later statement, or in the commit. */
  holdInserts(): void {
    this.#inserts = new HeldInserts((sql, values) => this.#sendOn(this.connection.run(sql, values)))
  }

  /** Makes the transaction fail, rather than wait for a row while it holds others. */
  giveWay(): void {
    if (!this.connection.limitLockWait) return
    this.#givesWay = true
    this.#sendOn(this.connection.limitLockWait(GIVE_WAY_MS))
  }

  /** Gives the number of rows changed. */
  async run<Args>(statement: Statement<Args, unknown>, args: NoInfer<Args>): Promise<number> {
    const { sql, bind } = statement.compile(this.#dialect)
    const values = bind(args)
    let changes = 1
    if (!this.#inserts?.hold(sql, values)) {
      this.#inserts?.sendBefore(sql)
      changes = await this.connection.run(sql, values)
    }
    this.changes += changes
    return changes
  }

  async all<Args, Row>(statement: Statement<Args, Row>, args: NoInfer<Args>): Promise<Row[]> {
    const { sql, bind, isSelect } = statement.compile(this.#dialect)
    this.#inserts?.sendBefore(sql)
    const rows = await this.connection.all<Row>(sql, bind(args))
    if (!isSelect) this.changes += rows.length
    return rows
  }

  /** Runs one statement for each item, without waiting in between where the connection allows that. */
  async each<Item, Result>(
    items: Item[],
    run: (item: Item, index: number) => Promise<Result>,
  ): Promise<Result[]> {
    if (this.connection.isPipelined) return Promise.all(items.map(async (item, index) => run(item, index)))
    const results: Result[] = []
    for (const [index, item] of items.entries()) results.push(await run(item, index))
    return results
  }

  /** Keeps other transactions that ask for this name waiting until this one ends. */
  lock(name: string): Awaitable<void> {
    return this.connection.lock(name)
  }

  /** Adds to one of the totals that `counts()` reports. */
  count(name: string, added: number): void {
    this.changes++
    this.#counts.set(name, (this.#counts.get(name) ?? 0) + added)
  }

  async commit(): Promise<void> {
    this.#inserts?.sendBefore()
    if (this.#givesWay && this.#counts.size > 0) this.#sendOn(this.connection.limitLockWait?.(PATIENCE_MS))
    // Every writer wants these rows, so they are taken last, and in one order. Where the commit can go
    // out with them, they are never held while this process thinks, or is frozen.
    for (const name of [...this.#counts.keys()].sort()) {
      const added = this.run(addToCount, { name, total: this.#counts.get(name) ?? 0 })
      if (this.connection.isPipelined) this.#sendOn(added)
      else await added
    }
    const committed = this.connection.run('commit', [])
    await (this.#sent.length > 0 ? Promise.all([...this.#sent, committed]) : committed)
  }

  #sendOn(answer: Awaitable<unknown>): void {
    const sent = Promise.resolve(answer)
    sent.catch(() => {})
    this.#sent.push(sent)
  }
}

/** Runs `work` and commits, or rolls back. It does nothing if an earlier try of `batch` was committed. */
export async function transact(
  connection: Connection,
  driver: Driver,
  work: Job<unknown>,
  batch?: number,
): Promise<void> {
  const isNew = await driver.begin(connection, batch)
  let isCommitted = false
  try {
    if (!isNew) return
    const tx = new Transaction(connection, driver.dialect)
    await work(tx)
    await tx.commit()
    isCommitted = true
  } finally {
    if (!isCommitted) await rollBack(connection)
  }
}

async function rollBack(connection: Connection): Promise<void> {
  try {
    await connection.run('rollback', [])
  } catch {
    // A full disk or a lost connection has ended the transaction already.
  }
}
