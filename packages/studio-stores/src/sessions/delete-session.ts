import { isActive, StudioError } from '@greenroom/studio-types/views'
import { statement } from '../database/statement.ts'
import type { Transaction } from '../database/transaction.ts'
import { deleteThreads } from '../forks/threads.ts'
import { DELETION_COLUMNS, deleteRuns, deleteWhere, removeFromIndex } from '../runs/delete-runs.ts'

const lockSessions = statement((db, $: { ids: string[] }, dialect) =>
  db
    .selectFrom('sessions')
    .select(['n', 'id'])
    .where(dialect.isAnyOf('id', $.ids))
    .modifyEnd(dialect.forUpdate),
)

const selectRuns = statement((db, $: { ids: string[] }, dialect) =>
  db.selectFrom('runs').select(DELETION_COLUMNS).where(dialect.isAnyOf('session_id', $.ids)),
)

/** The hashes of a session's own instructions start with its id and a dot. A slash is the next character. */
const deleteSetups = statement((db, $: { from: string; to: string }) =>
  db.deleteFrom('setups').where('hash', '>=', $.from).where('hash', '<', $.to),
)

export async function deleteSession(tx: Transaction, id: string): Promise<boolean> {
  return (await deleteSessions(tx, [id])) > 0
}

/** They hold the transcript. One that is still due is posted first. */
const deleteSettledDeliveries = statement((db, $: { ids: string[] }, dialect) =>
  db.deleteFrom('deliveries').where(dialect.isAnyOf('call_id', $.ids)).where('due_at', 'is', null),
)

/** Gives how many of them there were. */
export async function deleteSessions(tx: Transaction, wanted: string[]): Promise<number> {
  const sessions = await tx.all(lockSessions, { ids: wanted })
  if (sessions.length === 0) return 0
  const ids = sessions.map(({ id }) => id)

  const runs = await tx.all(selectRuns, { ids })
  const active = runs.find((run) => isActive(run.status))
  if (active)
    throw new StudioError('conflict', `The session has a ${active.status} run. Cancel ${active.id} first.`)
  const runIds = await deleteRuns(tx, runs)

  await tx.each(ids, (id) => tx.run(deleteSetups, { from: `${id}.`, to: `${id}/` }))
  // A call has the id of its session.
  await tx.run(deleteWhere(['call_entries', 'call_id']), { ids })
  await tx.run(deleteWhere(['calls', 'id']), { ids })
  await tx.run(deleteSettledDeliveries, { ids })
  await tx.run(deleteWhere(['sessions', 'id']), { ids })
  await deleteThreads(tx, [...ids, ...runIds])
  await tx.run(removeFromIndex('session_search'), { ns: sessions.map(({ n }) => n) })
  tx.count('sessions', -sessions.length)
  return sessions.length
}
