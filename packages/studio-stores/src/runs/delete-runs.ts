import type { RunKind, RunStatus } from '@greenroom/studio-types'
import { sql } from 'kysely'
import type { SearchIndex } from '../database/dialect.ts'
import { type Statement, statement, statements } from '../database/statement.ts'
import type { Tables } from '../database/tables.ts'
import type { Transaction } from '../database/transaction.ts'

export const DELETION_COLUMNS = ['n', 'id', 'kind', 'status', 'parent_id'] as const

export interface RunToDelete {
  n: number
  id: string
  kind: RunKind
  status: RunStatus
  parent_id: string
}

/** The rows that hang on a run: on any, or on one of the kind that is named. */
const DEPENDANTS: [table: keyof Tables, column: string, kind?: RunKind][] = [
  ['events', 'run_id'],
  ['drafts', 'run_id'],
  ['pauses', 'run_id'],
  ['step_runs', 'run_id', 'steps'],
  ['step_origins', 'run_id', 'steps'],
  ['step_signals', 'correlation_id', 'steps'],
  ['eval_summaries', 'run_id', 'eval'],
  ['eval_results', 'run_id', 'eval'],
]

/** A child that has a session of its own belongs to that one. */
const selectChildren = statement((db, $: { ids: string[] }, dialect) =>
  db
    .selectFrom('runs')
    .select(DELETION_COLUMNS)
    .where(dialect.isAnyOf('parent_id', $.ids))
    .where('session_id', 'is', null),
)

export const deleteWhere: (
  column: [table: keyof Tables, column: string],
) => Statement<{ ids: string[] }, unknown> = statements(([table, column]) =>
  statement((db, $: { ids: string[] }, dialect) =>
    db.deleteFrom(table).where(dialect.isAnyOf(column, $.ids)),
  ),
)

export const removeFromIndex: (index: SearchIndex) => Statement<{ ns: number[] }, unknown> = statements(
  (index) =>
    statement(
      (_, $: { ns: number[] }, { kind, isAnyOf }) =>
        sql`delete from ${sql.table(index)} where ${isAnyOf(kind === 'sqlite' ? 'rowid' : 'n', $.ns)}`,
    ),
)

/** Deletes runs and those below them, and gives the ids of all. Their messages are left for `deleteThreads`. */
export async function deleteRuns(tx: Transaction, runs: RunToDelete[]): Promise<string[]> {
  if (runs.length === 0) return []
  const ids = runs.map((run) => run.id)
  for (const [table, column, kind] of DEPENDANTS) {
    if (!kind || runs.some((run) => run.kind === kind)) await tx.run(deleteWhere([table, column]), { ids })
  }
  await tx.run(deleteWhere(['runs', 'id']), { ids })
  await tx.run(removeFromIndex('run_search'), { ns: runs.map((run) => run.n) })
  for (const run of runs) if (!run.parent_id) tx.count(run.kind, -1)
  return ids.concat(await deleteRuns(tx, await tx.all(selectChildren, { ids })))
}
