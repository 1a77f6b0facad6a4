import type { StudioTrace, StudioTraceObservation } from '@greenroom/studio-types'

export type Span = StudioTraceObservation

export const ROOT_ID = 'run'

/** A trace's observations under one more span, which stands for the run itself. */
export function spansOf(trace: StudioTrace): Span[] {
  const { status, startedAt, durationMs, error, usage, cost } = trace
  const kind = trace.kind === 'agent' || trace.kind === 'tool' ? trace.kind : 'pipeline'
  return [
    {
      id: ROOT_ID,
      kind,
      name: trace.name ?? trace.targetId,
      turn: 0,
      status,
      startedAt,
      durationMs,
      error,
      usage,
      cost,
    },
    ...trace.observations.map((span) => ({
      ...span,
      parentObservationId: span.parentObservationId ?? ROOT_ID,
    })),
  ]
}

export interface SpanRow {
  span: Span
  depth: number
  hasChildren: boolean
}

/**
 * Spans in reading order: each parent, then its children in the order they started. With `matches`, only
 * matching spans and their ancestors are kept, collapsed or not.
 */
export function spanRows(
  spans: Span[],
  collapsed: ReadonlySet<string>,
  matches?: (span: Span) => boolean,
): SpanRow[] {
  const byId = new Map(spans.map((span) => [span.id, span]))
  const parentOf = (span: Span) => byId.get(span.parentObservationId ?? '')

  const kept = new Set<Span>()
  for (const span of matches ? spans.filter(matches) : spans) {
    for (let above: Span | undefined = span; above && !kept.has(above); above = parentOf(above))
      kept.add(above)
  }
  const children = Map.groupBy(
    spans.filter((span) => kept.has(span)),
    parentOf,
  )

  const rows: SpanRow[] = []
  const visit = (parent: Span | undefined, depth: number) => {
    for (const span of children.get(parent) ?? []) {
      rows.push({ span, depth, hasChildren: children.has(span) })
      if (matches || !collapsed.has(span.id)) visit(span, depth + 1)
    }
  }
  visit(undefined, 0)
  return rows
}

/** The span that says why a trace failed: the last failed one, since a parent starts before its children. */
export function firstToShow(spans: Span[], failed: boolean): Span | undefined {
  return (failed ? spans.findLast((span) => span.status === 'error') : undefined) ?? spans[0]
}

export function firstDeltaMs(span: Span): number | undefined {
  const ms = span.metadata?.firstDeltaMs
  return typeof ms === 'number' ? ms : undefined
}

export function modelOf(span: Span): string | undefined {
  const model = span.metadata?.modelId
  return typeof model === 'string' ? model : undefined
}

/** When a span started and how long it has lasted, in milliseconds. */
export function timing(
  span: Pick<Span, 'startedAt' | 'durationMs' | 'status'>,
  now: () => number,
): { start: number; length: number } {
  const start = Date.parse(span.startedAt)
  return { start, length: span.status === 'running' ? Math.max(0, now() - start) : (span.durationMs ?? 0) }
}
