import { isActive, StudioError } from '@greenroom/studio-types/views'
import { statement } from '../database/statement.ts'
import type { Transaction } from '../database/transaction.ts'
import { deleteThreads } from '../forks/threads.ts'
import { removeFromIndex } from '../search/index-rows.ts'

const COLUMNS = ['n', 'id', 'kind', 'status', 'parent_id'] as const

const lockSession = statement((db, $: { id: string }, dialect) =>
  db.selectFrom('sessions').select('n').where('id', '=', $.id).modifyEnd(dialect.forUpdate),
)

const selectRuns = statement((db, $: { id: string }) =>
  db.selectFrom('runs').select(COLUMNS).where('session_id', '=', $.id),
)

/** A child that has a session of its own belongs to that one. */
const selectChildren = statement((db, $: { ids: string[] }, dialect) =>
  db
    .selectFrom('runs')
    .select(COLUMNS)
    .where(dialect.isAnyOf('parent_id', $.ids))
    .where('session_id', 'is', null),
)

const deletions = (
  [
    ['events', 'run_id'],
    ['drafts', 'run_id'],
    ['pauses', 'run_id'],
    ['runs', 'id'],
  ] as const
).map(([table, column]) =>
  statement((db, $: { ids: string[] }, dialect) =>
    db.deleteFrom(table).where(dialect.isAnyOf(column, $.ids)),
  ),
)

/** The hashes of a session's own instructions start with its id and a dot. A slash is the next character. */
const deleteSetups = statement((db, $: { from: string; to: string }) =>
  db.deleteFrom('setups').where('hash', '>=', $.from).where('hash', '<', $.to),
)
/** A call has the id of its session. */
const deleteCallEntries = statement((db, $: { id: string }) =>
  db.deleteFrom('call_entries').where('call_id', '=', $.id),
)
const deleteCall = statement((db, $: { id: string }) => db.deleteFrom('calls').where('id', '=', $.id))
const deleteRow = statement((db, $: { id: string }) => db.deleteFrom('sessions').where('id', '=', $.id))

export async function deleteSession(tx: Transaction, id: string): Promise<boolean> {
  const [session] = await tx.all(lockSession, { id })
  if (!session) return false

  let runs = await tx.all(selectRuns, { id })
  const active = runs.find((run) => isActive(run.status))
  if (active)
    throw new StudioError('conflict', `The session has a ${active.status} run. Cancel ${active.id} first.`)
  const threads = [id]
  while (runs.length > 0) {
    const ids = runs.map((run) => run.id)
    for (const deletion of deletions) await tx.run(deletion, { ids })
    for (const run of runs) {
      threads.push(run.id)
      await tx.run(removeFromIndex('run_search'), run)
      if (!run.parent_id) tx.count(run.kind, -1)
    }
    runs = await tx.all(selectChildren, { ids })
  }

  await tx.run(deleteSetups, { from: `${id}.`, to: `${id}/` })
  for (const deletion of [deleteCallEntries, deleteCall, deleteRow]) await tx.run(deletion, { id })
  await deleteThreads(tx, threads)
  await tx.run(removeFromIndex('session_search'), session)
  tx.count('sessions', -1)
  return true
}
