import type { SessionRecord } from '@greenroom/studio-types'
import type { Selectable } from 'kysely'
import type { SessionTable } from '../database/tables.ts'

export function toSession(row: Selectable<SessionTable>): SessionRecord {
  const session: SessionRecord = {
    id: row.id,
    agentId: row.agent_id,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
    messageCount: row.message_count,
    logCount: row.log_count,
    totalTokens: row.total_tokens,
  }
  if (row.title !== null) session.title = JSON.parse(row.title)
  if (row.metadata !== null) session.metadata = JSON.parse(row.metadata)
  if (row.fork !== null) session.fork = JSON.parse(row.fork)
  if (row.cost !== null) session.cost = row.cost
  if (row.last_run_id && row.last_run_status)
    session.lastRun = { id: row.last_run_id, status: row.last_run_status }
  return session
}
