import type { StudioTrace, StudioTranscriptEntry } from '@greenroom/studio-types'
import type { Span } from '../traces/span-tree.ts'

/** Where to fork a run: at its prompt, at the model call of `turn`, or at the result of one of that turn's calls. */
export interface ForkTarget {
  runId: string
  turn?: number
  callId?: string
}

/** Nothing for an entry that no stored run holds. */
export function entryTarget(entry: StudioTranscriptEntry): ForkTarget | undefined {
  const { runId, turn } = entry
  if (!runId || entry.kind === 'reasoning') return undefined
  if (entry.kind === 'tool') return { runId, turn, callId: entry.callId }
  return entry.role === 'user' || turn ? { runId, turn } : undefined
}

/** A span of a sub-agent that cannot run alone stands for the call that started it. */
export function spanTarget(
  trace: StudioTrace,
  span: Span,
  isRegistered: (agentId: string) => boolean,
): ForkTarget | undefined {
  const parentOf = ({ parentObservationId }: Span) =>
    trace.observations.find(({ id }) => id === parentObservationId)
  const owner = span.metadata?.runId ? span : parentOf(span)
  const { runId, targetId } = owner?.metadata ?? trace
  const isAgent = (owner ?? trace).kind === 'agent'
  if (!isAgent || typeof runId !== 'string' || !isRegistered(String(targetId))) {
    const above = owner && parentOf(owner)
    return above && spanTarget(trace, above, isRegistered)
  }
  const callId = span.metadata?.toolCallId
  const turn = ['generation', 'tool', 'pause'].includes(span.kind) ? span.turn : undefined
  return { runId, turn, callId: typeof callId === 'string' ? callId : undefined }
}
