import { addUsage, clip, noUsage, textOf } from '../agents/content.ts'
import type { EvalSummary } from '../evals/result.ts'
import type { JsonValue } from '../json.ts'
import type { RunStatus } from '../runs/run.ts'
import type { RunRecord } from '../runs/store.ts'
import type { JournalEvent, JournalEventOf } from './events.ts'

const PREVIEW_LENGTH = 160

export function isActive(status: RunStatus): boolean {
  return status === 'running' || status === 'paused'
}

/** The id under which `/traces` finds a run. */
export function traceIdOf(run: Pick<RunRecord, 'id' | 'rootId' | 'traceId'>): string {
  return run.traceId ?? (run.rootId ?? run.id).replaceAll('-', '')
}

export function previewOf(value: JsonValue): string {
  return clip(typeof value === 'string' ? value : JSON.stringify(value), PREVIEW_LENGTH)
}

/** The summary row that a `run_start` opens. `nestedIn` is the row of a parent that shares its journal. */
export function openRun(start: JournalEventOf<'run_start'>, nestedIn?: RunRecord): RunRecord {
  const input = start.message ? textOf(start.message) : start.input
  const { trace, metadata } = start.options ?? {}
  return {
    id: start.runId,
    kind: start.kind,
    targetId: start.targetId,
    status: 'running',
    sessionId: start.session?.id,
    parentId: start.parent?.id,
    rootId: nestedIn && (nestedIn.rootId ?? nestedIn.id),
    traceId: trace?.traceId,
    name: trace?.name ?? start.name,
    title: input === undefined ? undefined : previewOf(input),
    usage: noUsage,
    cost: 0,
    metadata,
    spanCount: 0,
    lastSeq: start.seq,
    startedAt: start.at,
  }
}

/** Brings a row up to date with an event of its own run, or of a run nested in it. */
export function advanceRun(run: RunRecord, event: JournalEvent): void {
  const own = event.runId === run.id
  run.lastSeq = event.seq
  if (opensSpan(event, own)) run.spanCount++
  if (event.type === 'turn_end' || event.type === 'turn_report') {
    run.usage = addUsage(run.usage, event.usage)
    run.cost = run.cost === undefined || event.cost === undefined ? undefined : run.cost + event.cost
  }
  if (!own) return
  if (event.type === 'turn_end') run.preview = previewOf(textOf(event.message)) || undefined
  if (event.type === 'run_pause') run.status = 'paused'
  if (event.type === 'run_resume')
    Object.assign(run, { status: 'running', error: undefined, endedAt: undefined })
  if (event.type === 'run_end') {
    run.status = event.status
    run.error = event.error
    run.endedAt = event.at
    if (event.output !== undefined) run.preview = previewOf(tallyOf(run, event.output) ?? event.output)
  }
}

/** An eval's output is its report, whose first line says nothing. */
function tallyOf({ kind }: RunRecord, output: JsonValue): string | undefined {
  const cases = kind === 'eval' ? (output as Partial<EvalSummary> | null)?.cases : undefined
  return cases && `${cases.passed} of ${cases.total} passed`
}

/** Each `…_start` opens a span, but calls are counted as they end, since a refused one never starts. */
function opensSpan(event: JournalEvent, own: boolean): boolean {
  if (event.type === 'run_start') return !own
  return (
    event.type === 'guardrail' ||
    event.type === 'tool_end' ||
    (event.type.endsWith('_start') && event.type !== 'tool_start')
  )
}

/** A cost is shown only when some model call had one. */
export function knownCost({ cost, usage }: Pick<RunRecord, 'cost' | 'usage'>): number | undefined {
  return usage.totalTokens > 0 ? cost : undefined
}
