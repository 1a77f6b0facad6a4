import type { Lease, RunKind, RunStore } from '@greenroom/studio-types'
import { sql } from 'kysely'
import type { Database } from '../database/database.ts'
import { rowLimit, unindexed } from '../database/paging.ts'
import { statement, statements } from '../database/statement.ts'
import { reopenSession } from '../sessions/progress.ts'
import { RUN_COLUMNS, toRun } from './run-row.ts'

const lockRun = statement((db, $: { id: string }, dialect) =>
  db
    .selectFrom('runs')
    .select([...RUN_COLUMNS, 'fence', 'lease_until'])
    .where('id', '=', $.id)
    .where('root_id', 'is', null)
    .modifyEnd(dialect.forUpdate),
)

const takeRun = statement((db, $: Lease & { id: string; fence: number }) =>
  db
    .updateTable('runs')
    .set({ status: 'running', owner: $.owner, lease_until: $.until, fence: $.fence, wake_at: null })
    .where('id', '=', $.id),
)

const extendLeases = statement((db, $: Lease & { ids: string[] }, dialect) =>
  db
    .updateTable('runs')
    .set({ lease_until: $.until })
    .where(dialect.isAnyOf('id', $.ids))
    .where('owner', '=', $.owner)
    .returning('id'),
)

const selectDue = statements((status: 'running' | 'paused') =>
  statement((db, $: { kinds: RunKind[]; now: number; limit: number }, dialect) => {
    const time = status === 'running' ? 'lease_until' : 'wake_at'
    return db
      .selectFrom('runs')
      .select(RUN_COLUMNS)
      .where(status === 'running' ? unindexed('status') : 'status', '=', sql.lit(status))
      .where(time, '<=', $.now)
      .where('root_id', 'is', null)
      .where(dialect.isAnyOf('kind', $.kinds))
      .orderBy(time)
      .limit(rowLimit($.limit))
  }),
)

export function createOwnership(db: Database): Pick<RunStore, 'claim' | 'renew' | 'due'> {
  return {
    claim: ({ runId: id, from, lease, expiredBefore, fence: expected }) =>
      db.write(async (tx) => {
        const [row] = await tx.all(lockRun, { id })
        if (!row || !from.includes(row.status) || row.fence !== (expected ?? row.fence)) return undefined
        if (row.lease_until !== null && row.lease_until >= (expiredBefore ?? Infinity)) return undefined
        const run = toRun({ ...row, status: 'running' })
        if (run.sessionId && !(await reopenSession(tx, run.sessionId, id))) return undefined
        const fence = row.fence + 1
        await tx.run(takeRun, { ...lease, id, fence })
        return { run, fence }
      }),

    async renew(lease, ids) {
      if (ids.length === 0) return []
      const rows = await db.write((tx) => tx.all(extendLeases, { ...lease, ids }))
      return rows.map(({ id }) => id)
    },

    async due(query) {
      const expired = await db.all(selectDue('running'), query)
      const woken = await db.all(selectDue('paused'), query)
      return [...expired, ...woken].slice(0, query.limit).map(toRun)
    },
  }
}
