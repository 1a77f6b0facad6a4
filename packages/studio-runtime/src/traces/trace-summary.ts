import {
  knownCost,
  type RunRecord,
  type RunStatus,
  type StudioTraceStatus,
  type StudioTraceSummary,
} from '@greenroom/studio-types'
import { timesOf } from '../runs/index.ts'

export const runStatuses: Record<StudioTraceStatus, RunStatus[]> = {
  running: ['running', 'paused'],
  success: ['completed'],
  error: ['failed', 'cancelled', 'interrupted'],
}

export function traceSummary(run: RunRecord): StudioTraceSummary {
  const { id, status, kind, targetId, sessionId, name, title, preview, error, usage, metadata, spanCount } =
    run
  return {
    id: id.replaceAll('-', ''),
    runId: id,
    status: status === 'completed' ? 'success' : runStatuses.running.includes(status) ? 'running' : 'error',
    runStatus: status,
    kind,
    targetId,
    sessionId,
    name,
    title,
    output: preview,
    error,
    usage,
    cost: knownCost(run),
    metadata: { metadata: { ...metadata, ...(kind === 'agent' && { agentId: targetId }) } },
    observationCount: spanCount,
    ...timesOf(run),
  }
}
