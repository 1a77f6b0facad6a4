import { sql } from 'kysely'
import type { Awaitable, Connection, Dialect } from './dialect.ts'
import { type Statement, statement } from './statement.ts'

/**
 * Work for a shared transaction. It may be run again after a rollback, so it changes nothing but the
 * database, and awaits nothing else.
 */
export type Job<Result = void> = (tx: Transaction) => Promise<Result>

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

  constructor(connection: Connection, dialect: Dialect) {
    this.connection = connection
    this.#dialect = dialect
  }

  /** Gives the number of rows changed. */
  async run<Args>(statement: Statement<Args, unknown>, args: NoInfer<Args>): Promise<number> {
    const { sql, bind } = statement.compile(this.#dialect)
    const changes = await this.connection.run(sql, bind(args))
    this.changes += changes
    return changes
  }

  async all<Args, Row>(statement: Statement<Args, Row>, args: NoInfer<Args>): Promise<Row[]> {
    const { sql, bind, isSelect } = statement.compile(this.#dialect)
    const rows = await this.connection.all<Row>(sql, bind(args))
    if (!isSelect) this.changes += rows.length
    return rows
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
    // Every writer wants these rows, so they are taken last, and in one order.
    for (const name of [...this.#counts.keys()].sort())
      await this.run(addToCount, { name, total: this.#counts.get(name) ?? 0 })
    await this.connection.run('commit', [])
  }
}

/** Runs `work` and commits, or rolls back. */
export async function transact<Result>(
  connection: Connection,
  { begin, dialect }: { begin: string; dialect: Dialect },
  work: Job<Result>,
): Promise<Result> {
  await connection.run(begin, [])
  try {
    const tx = new Transaction(connection, dialect)
    const result = await work(tx)
    await tx.commit()
    return result
  } catch (error) {
    try {
      await connection.run('rollback', [])
    } catch {
      // A full disk or a lost connection has ended the transaction already.
    }
    throw error
  }
}
