import type { RunKind, RunStatus, StudioRun } from '@greenroom/studio-types'
import { formatCost, formatDuration, gist, plural } from '../format.ts'

export const KIND_NAMES: Record<RunKind, string> = {
  agent: 'Agent',
  tool: 'Tool',
  pipeline: 'Pipeline',
  eval: 'Eval',
  steps: 'Step agent',
}

export const RUN_STATUSES: RunStatus[] = [
  'running',
  'paused',
  'completed',
  'failed',
  'cancelled',
  'interrupted',
]

/** What lists show of a run or of its trace. */
export type RunLike = Pick<
  StudioRun,
  'id' | 'kind' | 'targetId' | 'name' | 'title' | 'output' | 'error' | 'cost' | 'startedAt' | 'durationMs'
> &
  Partial<Pick<StudioRun, 'usage'>>

export function targetName(run: RunLike): string {
  return run.name ?? run.targetId
}

export function runTitle(run: RunLike): string {
  return gist(run.title) || targetName(run)
}

/** Why it failed, or the start of its output. */
export function runOutcome({ error, output }: RunLike): string {
  return error?.message ?? gist(output)
}

/** Time, tokens and cost, as far as they are known. */
export function runFigures({ durationMs, usage, cost }: RunLike): string {
  return [
    durationMs !== undefined && formatDuration(durationMs),
    usage?.totalTokens && plural(usage.totalTokens, 'token'),
    cost !== undefined && formatCost(cost),
  ]
    .filter(Boolean)
    .join(' · ')
}
