import { type RawBuilder, sql } from 'kysely'
import type { Database } from '../database/database.ts'
import { statement } from '../database/statement.ts'
import type { Transaction } from '../database/transaction.ts'

/** Tokens of live runs wait while a batch is taken in, so it must be quick. */
const BATCH_SIZE = 20
/** For a reader who waits, this many share a commit. */
const BATCHES_TO_CATCH_UP = 10

/** The oldest rows of a table that a rollup has still to take in. `condition` is that of a partial index. */
export function waiting(table: string, condition: string): RawBuilder<number> {
  return sql`(select n from ${sql.table(table)} where ${sql.raw(condition)} order by n limit ${sql.lit(BATCH_SIZE)})`
}

export interface Backlog {
  /** Takes in one batch, and tells whether more may be waiting. */
  advance(db: Database): Promise<boolean>
  catchUp(db: Database): Promise<void>
}

/** `take` gives how many rows it took. With nothing waiting, no write is begun. */
export function backlog(rows: RawBuilder<number>, take: (tx: Transaction) => Promise<number>): Backlog {
  // Given `exists`, PostgreSQL would drop the order, and with it the index.
  const selectFirst = statement(() => sql`select n from ${rows} as waiting limit 1`)
  async function advance(db: Database, batches = 1): Promise<boolean> {
    if ((await db.all(selectFirst, {})).length === 0) return false
    return db.write(async (tx) => {
      await tx.lock('rollups')
      for (let left = batches; left > 0; left--) if ((await take(tx)) < BATCH_SIZE) return false
      return true
    })
  }
  return {
    advance,
    async catchUp(db) {
      while (await advance(db, BATCHES_TO_CATCH_UP));
    },
  }
}
