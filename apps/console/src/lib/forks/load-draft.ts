import { textOf } from '@greenroom/studio-types/views'
import { api } from '../api.ts'
import { toText } from '../json.ts'
import { loadRunInput } from '../runs/run-input.ts'
import { isMessage, isRequest } from '../traces/payloads.ts'
import type { ForkTarget } from './target.ts'

/** What a run had at the place of a fork, for a person to edit. */
export interface ForkDraft {
  agentId: string
  message: string
  instructions: string
  result: string
}

export async function loadDraft(
  { runId, turn, callId }: ForkTarget,
  signal: AbortSignal,
): Promise<ForkDraft> {
  const [{ targetId: agentId }, prompt, { id: traceId, observations }] = await Promise.all([
    api.getRun({ runId }, { signal }),
    loadRunInput(runId, signal),
    api.getTrace({ traceId: runId, include: 'tree' }, { signal }),
  ])
  const nestedId = observations.find(({ metadata }) => metadata?.runId === runId)?.id
  const own = observations.filter(({ parentObservationId }) => parentObservationId === nestedId)
  // The last request has the instructions of the run itself, and not those of turns that it inherited.
  const spans = [
    own.findLast(({ kind }) => kind === 'generation'),
    own.find((span) => callId && span.turn === turn && span.metadata?.toolCallId === callId),
  ]
  const [generation, call] = await Promise.all(
    spans.map((span) => span && api.getObservation({ traceId, observationId: span.id }, { signal })),
  )
  return {
    agentId,
    message: isMessage(prompt) ? textOf(prompt) : '',
    instructions: (isRequest(generation?.input) && generation.input.instructions) || '',
    result: toText(call?.output),
  }
}
