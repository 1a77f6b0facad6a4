import { type AssistantMessage, type StudioStores, textOf } from '@greenroom/studio-types'
import type { Call } from './call.ts'
import { GREETING_SPEECH, refusalOf, speechId } from './turn-log.ts'

/** How far the caller got: this much of this speech, and none of the later ones. With no speech, nowhere. */
export interface Heard {
  speechId: string | undefined
  length: number
}

/** Cuts the session and the log down to what was heard. `runIds` are in order, and may start with the greeting. */
export async function keepWhatWasHeard(
  stores: StudioStores,
  call: Call,
  runIds: string[],
  heard: Heard,
): Promise<void> {
  let isPast = heard.speechId === undefined
  /** Nothing if the speech was heard whole. */
  function cut(speech_id: string, whole: string, run?: string): string | undefined {
    const isCut = speech_id === heard.speechId
    const text = (isPast ? '' : isCut ? whole.slice(0, heard.length) : whole).trimEnd()
    isPast ||= isCut
    if (text === whole.trimEnd()) return undefined
    call.emit('turn.agent', { text, speech_id, interrupted: true, run })
    return text
  }

  for (const runId of runIds) {
    if (runId === GREETING_SPEECH) {
      call.turns.greeting = cut(runId, call.turns.greeting ?? '') ?? call.turns.greeting
      continue
    }
    for (const event of await stores.runs.events(runId)) {
      if (event.runId !== runId) continue
      const refusal = event.type === 'guardrail' && refusalOf(runId, event.decision)
      if (refusal) cut(refusal.speech_id, refusal.text, runId)
      if (event.type !== 'turn_end' || event.position === undefined) continue
      const text = cut(speechId(runId, event.turn), textOf(event.message), runId)
      if (text !== undefined)
        await stores.sessions.replaceMessage(call.id, event.position, withText(event.message, text))
    }
  }
}

/** The message's tool calls stay, since their results follow it. */
function withText(message: AssistantMessage, text: string): AssistantMessage {
  const calls = message.content.filter((part) => part.type === 'tool_call')
  const kept = calls.length ? message.content.filter((part) => part.type === 'reasoning') : []
  return { ...message, content: [...kept, ...(text ? [{ type: 'text' as const, text }] : []), ...calls] }
}
