import type { CallSummary } from '@greenroom/studio-types'
import { sql } from 'kysely'
import { unindexed } from '../database/paging.ts'
import { statement, statements } from '../database/statement.ts'
import type { Transaction } from '../database/transaction.ts'
import { deleteThreads } from '../forks/threads.ts'
import { deleteRuns, deleteWhere } from '../runs/delete-runs.ts'
import { deleteSessions } from '../sessions/delete-session.ts'
import { deletableTrees, holdsMoreThan, type Reader, runsBy } from './run-trees.ts'

export interface PruneCounts {
  sessions: number
  /** Nested runs and jobs included. */
  runs: number
  calls: number
}

export interface Selection {
  counts: Partial<PruneCounts>
  remove(tx: Transaction): Promise<unknown>
}

/** A kind of thing that is deleted whole or not at all. */
export interface Prunable {
  /** The next few that might go, in the order of `n`. */
  candidates(db: Pick<Reader, 'all'>, after: number): Promise<{ n: number; id: string }[]>
  /** Whether too much hangs on them for one transaction. */
  isTooMuch?(db: Pick<Reader, 'all'>, ids: string[]): Promise<boolean>
  /** Those of them that may go. */
  select(db: Reader, ids: string[], before: number): Promise<Selection>
}

/** A batch holds SQLite's one write lock, which a running Studio is waiting for. */
const BATCH_SIZE = 500
const RUNS_PER_BATCH = 2000

const selectCandidates = statements((table: 'calls' | 'runs' | 'sessions') =>
  statement((db, $: { after: number }) =>
    db
      .selectFrom(table)
      .select(['n', 'id'])
      .where('n', '>', $.after)
      .$if(table === 'runs', (runs) =>
        runs.where(sql<boolean>`${unindexed('parent_id')} = '' and session_id is null`),
      )
      .orderBy('n')
      .limit(sql.lit(BATCH_SIZE)),
  ),
)

const selectCalls = statement((db, $: { ids: string[] }, dialect) =>
  db
    .selectFrom('calls')
    .leftJoin('deliveries', 'deliveries.call_id', 'calls.id')
    .select(['calls.id', 'calls.data', 'deliveries.status as delivery'])
    .where(dialect.isAnyOf('calls.id', $.ids)),
)

const selectOldSessions = statements((locks: boolean) =>
  statement((db, $: { ids: string[]; before: number }, dialect) =>
    db
      .selectFrom('sessions')
      .select('id')
      .where(dialect.isAnyOf('id', $.ids))
      .where(sql<boolean>`updated_at + 0 < ${$.before}`)
      .$if(locks, (sessions) => sessions.modifyEnd(dialect.forUpdate)),
  ),
)

const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0)

/** A call may go once it has ended, and its result has been posted or given up on. */
async function readCalls(db: Reader, ids: string[], before: number) {
  return (await db.all(selectCalls, { ids })).map(({ id, data, delivery }) => {
    const { ended }: CallSummary = JSON.parse(data)
    return { id, isOld: ended !== undefined && ended.ended_at * 1000 < before && delivery !== 'pending' }
  })
}

const calls: Prunable = {
  candidates: (db, after) => db.all(selectCandidates('calls'), { after }),
  async select(db, candidates, before) {
    const ids = (await readCalls(db, candidates, before)).filter(({ isOld }) => isOld).map(({ id }) => id)
    return {
      counts: { calls: ids.length },
      async remove(tx) {
        await tx.run(deleteWhere(['deliveries', 'call_id']), { ids })
        await tx.run(deleteWhere(['call_entries', 'call_id']), { ids })
        await tx.run(deleteWhere(['calls', 'id']), { ids })
      },
    }
  },
}

const sessions: Prunable = {
  candidates: (db, after) => db.all(selectCandidates('sessions'), { after }),
  isTooMuch: (db, ids) => holdsMoreThan(db, 'session_id', ids, RUNS_PER_BATCH),
  async select(db, candidates, before) {
    const old = await db.all(selectOldSessions(db.locks), { ids: candidates, before })
    const ids = new Set(old.map(({ id }) => id))
    // A call's id is its session's.
    for (const call of await readCalls(db, [...ids], before)) if (!call.isOld) ids.delete(call.id)
    const runs = await runsBy(db, 'session_id', [...ids])
    const sizes = await deletableTrees(db, runs, before)
    for (const run of runs) if (!sizes.has(run.id)) ids.delete(run.session_id ?? '')
    const going = runs.filter((run) => ids.has(run.session_id ?? ''))
    return {
      counts: { sessions: ids.size, runs: sum(going.map(({ id }) => sizes.get(id) ?? 0)) },
      remove: (tx) => deleteSessions(tx, [...ids]),
    }
  },
}

/** Those with no session and no parent. */
const runs: Prunable = {
  candidates: (db, after) => db.all(selectCandidates('runs'), { after }),
  isTooMuch: (db, ids) => holdsMoreThan(db, 'parent_id', ids, RUNS_PER_BATCH),
  async select(db, candidates, before) {
    const roots = await runsBy(db, 'id', candidates)
    const sizes = await deletableTrees(db, roots, before)
    const going = roots.filter(({ id }) => sizes.has(id))
    return {
      counts: { runs: sum([...sizes.values()]) },
      remove: async (tx) => deleteThreads(tx, await deleteRuns(tx, going)),
    }
  },
}

export const prunables: Prunable[] = [calls, sessions, runs]
