import {
  addUsage,
  type ErrorInfo,
  isQuestion,
  type JournalEventOf,
  noUsage,
  textOf,
} from '@greenroom/studio-types'
import type { SpanRule } from './span-tree.ts'

const SPAN_KINDS = {
  agent: 'agent',
  tool: 'tool',
  pipeline: 'pipeline',
  eval: 'pipeline',
  steps: 'step',
} as const

function errorOf({ status, error }: JournalEventOf<'run_end'>): ErrorInfo | undefined {
  return (
    error ??
    (status === 'completed'
      ? undefined
      : { name: 'RunStopped', code: status, message: `The run was ${status}.` })
  )
}

/** Nested runs and pauses, for runs of any kind. The outermost run is the trace itself, and has no span. */
export const runSpans: SpanRule = (event, tree) => {
  const { runId, at } = event
  switch (event.type) {
    case 'run_start': {
      if (event.seq === 1 || !event.parent) return
      const parent = tree.find(event.parent.id, event.parent.key ?? '') ?? tree.find(event.parent.id, 'run')
      const name = `${event.name ?? event.targetId}.run`
      const metadata = { runId, targetId: event.targetId }
      tree.open(event, 'run', {
        kind: SPAN_KINDS[event.kind],
        name,
        turn: parent?.turn ?? 0,
        parentObservationId: parent?.id,
        metadata,
        input: () => event.message ?? event.input,
      })
      return
    }
    case 'turn_end':
    case 'turn_report': {
      const span = tree.find(runId, 'run')
      if (span)
        Object.assign(span, {
          usage: addUsage(span.usage ?? noUsage, event.usage),
          output: event.type === 'turn_end' ? textOf(event.message) : span.output,
        })
      return
    }
    case 'run_resume':
      Object.assign(tree.find(runId, 'run') ?? {}, {
        status: 'running',
        endedAt: undefined,
        error: undefined,
      })
      return
    case 'run_end': {
      const error = errorOf(event)
      tree.close(
        tree.find(runId, 'run'),
        at,
        error,
        event.output === undefined ? undefined : { output: event.output },
      )
      if (!error) return
      for (const span of tree.spans) {
        if (span.runId !== runId) continue
        // A cut-off model call ends just before the run, which holds the reason.
        const wasCutOff = span.kind === 'generation' && span.error?.code === 'cut_off'
        if (span.status === 'running' || wasCutOff) tree.close(span, span.endedAt ?? at, error)
      }
      return
    }
    case 'pause_start': {
      const { pause } = event
      const name = `${isQuestion(pause) ? 'question' : 'approval'}: ${pause.toolName}`
      tree.open(event, pause.id, {
        kind: 'pause',
        name,
        turn: Number.parseInt(pause.internalCallId, 10) || 0,
        input: () => pause,
      })
      return
    }
    case 'pause_end': {
      const { pause } = event
      tree.close(tree.find(runId, pause.id), at, undefined, {
        output: pause,
        metadata: { status: pause.status },
      })
    }
  }
}
