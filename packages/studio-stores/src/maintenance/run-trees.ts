import { isActive } from '@greenroom/studio-types/views'
import { rowLimit } from '../database/paging.ts'
import { statement, statements } from '../database/statement.ts'
import type { Transaction } from '../database/transaction.ts'
import { DELETION_COLUMNS, type RunToDelete } from '../runs/delete-runs.ts'
import { readRunData } from '../runs/run-row.ts'

export interface Reader extends Pick<Transaction, 'all'> {
  /** Whether what is read stays as it is until the transaction ends. */
  locks: boolean
}

export interface TreeRun extends RunToDelete {
  session_id: string | null
  data: string
}

const selectRuns = statements(([column, locks]: ['id' | 'parent_id' | 'session_id', boolean]) =>
  statement((db, $: { ids: string[] }, dialect) =>
    db
      .selectFrom('runs')
      .select([...DELETION_COLUMNS, 'session_id', 'data'])
      .where(dialect.isAnyOf(column, $.ids))
      .$if(locks, (runs) => runs.modifyEnd(dialect.forUpdate)),
  ),
)

export async function runsBy(
  db: Reader,
  column: 'id' | 'parent_id' | 'session_id',
  ids: string[],
): Promise<TreeRun[]> {
  return ids.length === 0 ? [] : db.all(selectRuns([column, db.locks]), { ids })
}

const selectIds = statements((column: 'parent_id' | 'session_id') =>
  statement((db, $: { ids: string[]; limit: number }, dialect) =>
    db.selectFrom('runs').select('id').where(dialect.isAnyOf(column, $.ids)).limit(rowLimit($.limit)),
  ),
)

/** Whether more than `limit` runs lie under these runs or sessions, at any depth. It reads no more than that. */
export async function holdsMoreThan(
  db: Pick<Reader, 'all'>,
  column: 'parent_id' | 'session_id',
  ids: string[],
  limit: number,
): Promise<boolean> {
  const below = (await db.all(selectIds(column), { ids, limit: limit + 1 })).map(({ id }) => id)
  if (below.length > limit) return true
  return below.length > 0 && holdsMoreThan(db, 'parent_id', below, limit - below.length)
}

export function isOld({ status, data }: TreeRun, before: number): boolean {
  if (isActive(status)) return false
  const { endedAt, startedAt } = readRunData(data)
  return (endedAt ?? startedAt) < before
}

/**
 * For each of `runs`, how many runs are deleted with it, itself included. One is left out if it must stay: it, or a
 * run above or below it, is live, paused or recent.
 */
export async function deletableTrees(
  db: Reader,
  runs: TreeRun[],
  before: number,
): Promise<Map<string, number>> {
  const sizes = await oldSubtrees(db, runs, before)
  const held = await heldFromAbove(db, runs, before)
  for (const id of held) sizes.delete(id)
  return sizes
}

async function oldSubtrees(db: Reader, runs: TreeRun[], before: number): Promise<Map<string, number>> {
  const sizes = new Map(runs.filter((run) => isOld(run, before)).map(({ id }) => [id, 1]))
  const children = await runsBy(db, 'parent_id', [...sizes.keys()])
  const below = children.length > 0 ? await oldSubtrees(db, children, before) : new Map<string, number>()
  for (const { id, parent_id, session_id } of children) {
    const [own, added] = [sizes.get(parent_id), below.get(id)]
    if (own === undefined || added === undefined) sizes.delete(parent_id)
    // A child that has a session of its own goes with that.
    else if (session_id === null) sizes.set(parent_id, own + added)
  }
  return sizes
}

/** The ids of those runs that have an ancestor which is not old. */
async function heldFromAbove(db: Reader, runs: TreeRun[], before: number): Promise<Set<string>> {
  const parents = await runsBy(db, 'id', [...new Set(runs.map((run) => run.parent_id).filter(Boolean))])
  if (parents.length === 0) return new Set()
  const holders = await heldFromAbove(db, parents, before)
  for (const parent of parents) if (!isOld(parent, before)) holders.add(parent.id)
  return new Set(runs.filter((run) => holders.has(run.parent_id)).map(({ id }) => id))
}
