import { textOf } from '@greenroom/studio-types/views'
import { api } from '../api.ts'
import { toText } from '../json.ts'
import { loadRunInput } from '../runs/run-input.ts'
import type { Studio } from '../studio.ts'
import { isMessage, isRequest } from '../traces/payloads.ts'
import { loadOwnInstructions } from './own-instructions.ts'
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
  studio: Studio,
  signal: AbortSignal,
): Promise<ForkDraft> {
  const [run, prompt, { id: traceId, observations }] = await Promise.all([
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
  const sent = (isRequest(generation?.input) && generation.input.instructions) || ''
  return {
    agentId: run.targetId,
    message: isMessage(prompt) ? textOf(prompt) : '',
    instructions: await loadOwnInstructions(run, studio.agent(run.targetId), sent, signal),
    result: toText(call?.output),
  }
}
