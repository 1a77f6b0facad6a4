import type { Pause } from '@greenroom/studio-types'
import { isQuestion } from '@greenroom/studio-types/views'
import { sql } from 'kysely'
import { type Statement, statement } from '../database/statement.ts'
import type { PauseTable } from '../database/tables.ts'

export type PauseRow = Omit<PauseTable, 'n'>

export function toPauseRow(pause: Pause): PauseRow {
  return {
    id: pause.id,
    kind: isQuestion(pause) ? 'question' : 'approval',
    status: pause.status === 'pending' ? 'pending' : 'resolved',
    run_id: pause.runId,
    agent_id: pause.agentId,
    session_id: pause.sessionId ?? null,
    data: JSON.stringify(pause),
  }
}

export const insertPause: Statement<PauseRow, unknown> = statement((db, $: PauseRow) =>
  db.insertInto('pauses').values({
    id: $.id,
    kind: $.kind,
    status: $.status,
    run_id: $.run_id,
    agent_id: $.agent_id,
    session_id: $.session_id,
    data: $.data,
  }),
)

/** Changes nothing unless the pause is pending: the first outcome stands. */
export const endPause: Statement<PauseRow, unknown> = statement((db, $: PauseRow) =>
  db
    .updateTable('pauses')
    .set({ status: $.status, data: $.data })
    .where('id', '=', $.id)
    .where('status', '=', sql.lit('pending')),
)
