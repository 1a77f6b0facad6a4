import { setTimeout as sleep } from 'node:timers/promises'
import { sql } from 'kysely'
import type { Database } from '../database/database.ts'
import { statement } from '../database/statement.ts'
import type { Job } from '../database/transaction.ts'
import { unfiled } from '../inspectors/filing.ts'
import { type DatabaseLocation, openExisting } from './location.ts'
import { type Prunable, type PruneCounts, prunables } from './prunable.ts'
import { isAlone, reclaimSpace, type SpaceReport } from './reclaim.ts'

export type { PruneCounts }

/** Deletes what ended before a time, given in epoch milliseconds. It is safe beside a running Studio. */
export interface Pruner {
  /** What `prune` would delete. */
  plan(before: number): Promise<PruneCounts>
  /** Commits batch by batch, so if it is stopped, what it has deleted stays deleted and the rest is whole. */
  prune(before: number, onProgress?: (deleted: PruneCounts) => void): Promise<PruneCounts>
  /** With `force`, the database is rewritten even though that locks out others who use it. */
  reclaim(options?: { force?: boolean }): Promise<SpaceReport>
  close(): Promise<void>
}

/** The last row of a pipeline stays, as its next line is numbered from that. */
const deleteOrphanedLogs = statement(
  () => sql`
    delete from pipeline_logs where (pipeline_id, last_sequence) in (
      select pipeline_id, last_sequence from pipeline_logs as logs
      where run_id is not null
        and not exists (select 1 from runs where runs.id = logs.run_id)
        and last_sequence < (select max(last_sequence) from pipeline_logs where pipeline_id = logs.pipeline_id)
      limit 10000
    )`,
)

export async function openPruner(location: DatabaseLocation): Promise<Pruner> {
  const { db, driver } = await openExisting(location)
  const reader = { all: db.all.bind(db), locks: false }

  return {
    plan: (before) => sweep(db, async ({ select }, ids) => (await select(reader, ids, before)).counts),

    async prune(before, onProgress) {
      const mustYield = driver.dialect.kind === 'sqlite' && !(await isAlone(driver))
      async function write<Result>(job: Job<Result>): Promise<Result> {
        const start = performance.now()
        const result = await db.write(job)
        // SQLite has no queue for its lock: others get it only by asking while it is free.
        if (mustYield) await sleep(performance.now() - start)
        return result
      }
      const removeBatch = ({ select }: Prunable, ids: string[]) =>
        write(async (tx) => {
          const { counts, remove } = await select({ all: tx.all.bind(tx), locks: true }, ids, before)
          await remove(tx)
          return counts
        })
      const deleted = await sweep(db, removeBatch, onProgress)
      while (await write((tx) => tx.run(deleteOrphanedLogs, {})));
      while (await unfiled.deleted.advance(db)) if (mustYield) await sleep(10)
      return deleted
    },

    reclaim: ({ force = false } = {}) => reclaimSpace(driver, force),
    close: () => db.close(),
  }
}

/** Gives `visit` every candidate, a batch at a time, and adds up what it counts. */
async function sweep(
  db: Database,
  visit: (prunable: Prunable, ids: string[]) => Promise<Partial<PruneCounts>>,
  onProgress?: (total: PruneCounts) => void,
): Promise<PruneCounts> {
  let total: PruneCounts = { sessions: 0, runs: 0, calls: 0 }
  for (const prunable of prunables) {
    for await (const ids of batchesOf(db, prunable)) {
      const { sessions = 0, runs = 0, calls = 0 } = await visit(prunable, ids)
      total = { sessions: total.sessions + sessions, runs: total.runs + runs, calls: total.calls + calls }
      onProgress?.(total)
    }
  }
  return total
}

/** A page of candidates is halved until each part is small enough, or is one candidate, which goes whole. */
async function* batchesOf(db: Database, { candidates, isTooMuch }: Prunable): AsyncGenerator<string[]> {
  async function* split(ids: string[]): AsyncGenerator<string[]> {
    if (ids.length > 1 && (await isTooMuch?.(db, ids))) {
      const half = Math.ceil(ids.length / 2)
      yield* split(ids.slice(0, half))
      yield* split(ids.slice(half))
    } else yield ids
  }
  let page = await candidates(db, 0)
  for (let last = page.at(-1); last; last = page.at(-1)) {
    yield* split(page.map(({ id }) => id))
    page = await candidates(db, last.n)
  }
}
