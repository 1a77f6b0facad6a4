import type { JournalEvent, RunOptions } from '../journal/events.ts'
import type { JsonValue } from '../json.ts'
import type { RunRecord } from '../runs/store.ts'
import type { StageIdentity } from './graph.ts'
import type { StudioPipelineLogEntry } from './logs.ts'

type Line = Pick<StudioPipelineLogEntry, 'level' | 'category' | 'event' | 'message' | 'metadata'>

/**
 * An event that has its place in its pipeline's log. The store sets `logSequence` in the transaction that
 * commits the event, so sequences rise in the order in which readers can see them.
 */
export type LoggedEvent = JournalEvent & { logSequence?: number }

export interface PipelineRunOptions extends RunOptions {
  /** Whether the caller asked for a stream. */
  stream?: boolean
}

/** A run inside another, such as an eval's case, stays out of its pipeline's log. */
export function keepsPipelineLog(run: Pick<RunRecord, 'kind' | 'parentId'>): boolean {
  return run.kind === 'pipeline' && !run.parentId
}

/** Each of a run's own events is one line. Lines hold names and sizes, never values. */
export function pipelineLogOf(
  event: LoggedEvent,
  run: Pick<RunRecord, 'targetId' | 'startedAt'>,
): StudioPipelineLogEntry {
  return {
    id: `${event.runId}:${event.seq}`,
    pipelineId: run.targetId,
    runId: event.runId,
    sequence: event.logSequence ?? 0,
    timestamp: new Date(event.at).toISOString(),
    ...lineOf(event, event.at - run.startedAt),
  }
}

function lineOf(event: JournalEvent, durationMs: number): Line {
  switch (event.type) {
    case 'run_start': {
      const { stream = false, metadata = {} }: PipelineRunOptions = event.options ?? {}
      const facts = { stream, metadataKeys: Object.keys(metadata), inputBytes: bytesOf(event.input) }
      return { ...runLine('received', facts), category: 'api' }
    }
    case 'pipeline_plan':
      return runLine('started', { stageCount: event.stageCount, edgeCount: event.edgeCount })
    case 'stage_start':
      return stageLine(event, 'started', { attempt: event.attempt })
    case 'stage_end':
      return stageLine(event, event.status, { durationMs: event.durationMs, error: event.error })
    case 'run_end': {
      const { status, output, error } = event
      if (status === 'completed') return runLine(status, { durationMs, outputBytes: bytesOf(output) })
      return { ...runLine(status, { durationMs, error }), level: status === 'failed' ? 'error' : 'warn' }
    }
    case 'run_pause':
      return runLine('paused')
    case 'run_resume':
      return runLine('resumed')
    default:
      return { level: 'debug', category: 'pipeline', event: `pipeline.${event.type}`, message: event.type }
  }
}

function runLine(what: string, metadata?: Line['metadata']): Line {
  return { level: 'info', category: 'run', event: `pipeline.run_${what}`, message: `Run ${what}`, metadata }
}

const CATEGORIES: Partial<Record<StageIdentity['kind'], Line['category']>> = {
  parallel: 'parallel',
  branch: 'parallel',
  agent: 'agent',
  extractor: 'extractor',
}

function stageLine(
  { path, node }: { path: string; node: StageIdentity },
  what: string,
  facts: Line['metadata'],
): Line {
  const { id: nodeId, kind, label, agentId, pipelineId, branchKey } = node
  return {
    level: what === 'failed' ? 'error' : 'debug',
    category: CATEGORIES[kind] ?? 'stage',
    event: `${kind}.${what}`,
    message: `${label} ${what}`,
    metadata: { nodeId, path, kind, label, agentId, pipelineId, branchKey, ...facts },
  }
}

const bytesOf = (value: JsonValue = null): number => new TextEncoder().encode(JSON.stringify(value)).length
