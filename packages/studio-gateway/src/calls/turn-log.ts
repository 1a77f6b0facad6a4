import { type AgentRunStreamEvent, type Entry, type GuardrailDecision, textOf } from '@greenroom/studio-types'
import type { Call } from './call.ts'

export const GREETING_SPEECH = 'greeting'

/** What the caller said, and the run that answers it. */
export interface CallerTurn {
  text: string
  run: string
}

/** Each model call of a run is a speech of its own. */
export const speechId = (runId: string, turn: number): string => `${runId}:${turn}`
export const runOfSpeech = (id: string): string => id.replace(/:\d+$/, '')
/** A refusal comes before any model call. */
export const refusalId = (runId: string): string => speechId(runId, 0)

/** What is said in place of an answer to a prompt that was blocked. */
export function refusalOf(
  runId: string,
  { boundary, applied, message }: GuardrailDecision,
): { text: string; speech_id: string } | undefined {
  return boundary === 'input' && applied && message
    ? { text: message, speech_id: refusalId(runId) }
    : undefined
}

/** Puts the runs of a call into its log. Each thing is logged once, so a run can be read again from its start. */
export class TurnLog {
  /** What the caller heard of a greeting that the model did not write. */
  greeting: string | undefined
  /** The last that an earlier gateway logged. */
  readonly inherited: CallerTurn | undefined
  readonly #call: Call
  /** The ids of runs whose prompt is logged, of speeches, of failures and of hang-ups. */
  readonly #logged = new Set<string | undefined>()
  #hangsUpIn: string | undefined

  constructor(call: Call, entries: Entry[]) {
    this.#call = call
    for (const { type, data } of entries) {
      if (type === 'turn.user') {
        this.#logged.add(data.run)
        this.inherited = data
      } else if (type === 'turn.agent') {
        this.#logged.add(data.speech_id)
        if (data.speech_id === GREETING_SPEECH) this.greeting = data.text
      } else if (type === 'error') this.#logged.add(data.id)
      else if (type === 'tool.call' && data.name === 'end_call') this.#logged.add(data.call_id)
    }
  }

  has(id: string): boolean {
    return this.#logged.has(id)
  }

  /** Gives whether the id is new. Claiming a run keeps its prompt out of the log. */
  claim(id: string): boolean {
    return this.#logged.size < this.#logged.add(id).size
  }

  hear({ text, run }: CallerTurn): void {
    if (this.claim(run)) this.#call.emit('turn.user', { text, run })
  }

  see(run: string, event: AgentRunStreamEvent): void {
    const call = this.#call
    if (event.type === 'run_start' && event.message) this.hear({ text: textOf(event.message), run })
    else if (event.type === 'turn_end') {
      const text = textOf({ content: event.response.choice })
      const speech_id = speechId(run, event.turn)
      if (text && this.claim(speech_id))
        call.emit('turn.agent', { text, speech_id, interrupted: event.partial, run })
    } else if (event.type === 'guardrail_decision') {
      const refusal = refusalOf(run, event.decision)
      if (refusal && this.claim(refusal.speech_id)) call.emit('turn.agent', { run, ...refusal })
    } else if (event.type === 'error') {
      const id = `${run}:failure`
      if (this.claim(id))
        call.emit('error', { code: 'turn_failed', message: event.error.message, recoverable: true, id })
    } else if (event.type === 'tool_result' && event.toolName === 'end_call' && !event.isError) {
      this.#hangsUpIn = run
      const fields = { call_id: `${run}:hangup`, name: event.toolName }
      if (!this.claim(fields.call_id)) return
      // Not sent to the app, which would answer it a second time.
      call.note('tool.call', { ...fields, arguments: {}, idempotency_key: fields.call_id })
      call.note('tool.result', { ...fields, output: event.result })
    } else if (event.type === 'final' && this.#hangsUpIn === run) call.endQuietly('agent_hung_up', 'agent')
  }
}
