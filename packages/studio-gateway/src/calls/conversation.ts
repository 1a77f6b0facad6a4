import type { Agent } from '@greenroom/agent-core'
import { newId } from '@greenroom/agent-core/engine'
import { fill } from '@greenroom/agent-nocode'
import { type Feed, launchAgent, type RuntimeContext } from '@greenroom/studio-runtime'
import {
  type AgentRunStreamEvent,
  type AssistantMessage,
  isActive,
  StudioError,
  textOf,
  toErrorInfo,
} from '@greenroom/studio-types'
import { type Call, speechId } from './call.ts'
import { GREETING_CUE } from './call-agent.ts'

export const GREETING_SPEECH = 'greeting'
/** Of all that waits for the agent's turn to end. */
const MAX_WAITING_LENGTH = 20_000

/** How far the caller got: this much of this speech, and none of the later ones. With no speech, nowhere. */
export interface Heard {
  speechId: string | undefined
  length: number
}

/** The turns of a call that has a line. They go one at a time, and what the caller says meanwhile waits. */
export class Conversation {
  readonly call: Call
  readonly #runtime: RuntimeContext
  #queue: Promise<void> = Promise.resolve()
  #tasks = 0
  #waiting = ''
  #lastRunId: string | undefined
  #runningTools = 0
  #isInterrupted = false
  #isDraining = false

  constructor(runtime: RuntimeContext, call: Call) {
    this.#runtime = runtime
    this.call = call
  }

  /** Says the agent's greeting, if it has one. */
  greet(): void {
    const { call } = this
    this.#then(async () => {
      await call.link?.ready()
      const { greeting: say } = call.agent.briefing.settings
      const greeting = call.link?.holder?.config.greeting ?? (say ? { say } : undefined)
      if (!greeting) return
      const { started } = call.log.summary
      if ('reply' in greeting)
        return this.#run(GREETING_CUE + fill(greeting.reply, started), call.agent.forGreeting())
      const speech = { text: fill(greeting.say, started), speech_id: GREETING_SPEECH }
      call.agent.greeting = speech.text
      call.tell('agent.delta', speech)
      call.emit('turn.agent', speech)
    })
  }

  /** Finishes the turn that another gateway had begun. */
  catchUp(): void {
    const { stores, supervisor } = this.#runtime
    this.#then(async () => {
      const runId = (await stores.sessions.get(this.call.id))?.lastRun?.id
      if (runId === undefined) return
      let run = await supervisor.get(runId)
      if (isActive(run.status)) {
        await this.#follow(runId, () => supervisor.follow(runId, run.lastSeq))
        run = await supervisor.get(runId)
      }
      if (run.status !== 'interrupted' || !this.call.isOpen) return
      await this.#follow(runId, () =>
        supervisor.resume(runId).then(() => supervisor.follow(runId, run.lastSeq)),
      )
    })
  }

  /** Throws `bad_request` for more text than may wait. */
  hear(text: string): void {
    if (this.#waiting.length + text.length > MAX_WAITING_LENGTH)
      throw new StudioError('bad_request', `A turn may have ${MAX_WAITING_LENGTH} characters at most.`)
    const isQueued = this.#waiting !== ''
    this.#waiting += isQueued ? `\n${text}` : text
    if (isQueued) return
    this.#then(async () => {
      await Promise.all([this.call.link?.ready(), this.call.turnOver])
      const message = this.#waiting
      this.#waiting = ''
      await this.#run(message, this.call.agent.forTurn())
    })
  }

  /** Stops the answer, and cuts it down to what was heard. A tool that is running gets to finish. */
  interrupt(heard: Heard | undefined): void {
    const { call } = this
    const runId = this.#lastRunId
    if (call.followedRunId !== undefined) {
      this.#isInterrupted = true
      if (!this.#runningTools) call.stopTurn().catch(call.report)
    } else if (!heard) return
    // The next turn waits for the cut, so that it reads what was heard.
    call.turnOver = Promise.resolve(call.turnOver)
      .then(() => this.#cut(heard ?? { speechId: undefined, length: 0 }, runId))
      .catch(call.report)
  }

  /** Lets go of the call once the agent has answered all that it was told. */
  drain(): void {
    this.#isDraining = true
    if (!this.#tasks) void this.call.handOn()
  }

  #then(task: () => Promise<void>): void {
    const { call } = this
    this.#tasks++
    this.#queue = this.#queue.then(async () => {
      try {
        if (call.isOpen) await task()
      } catch (error) {
        call.emit('error', { code: 'turn_failed', message: toErrorInfo(error).message, recoverable: true })
      }
      if (--this.#tasks) return
      call.tell('agent.listening', {})
      if (this.#isDraining) void call.handOn()
    })
  }

  async #run(message: string, agent: Promise<Agent>): Promise<void> {
    const { id: sessionId, agentId, log } = this.call
    const standIn = await agent
    if (!this.call.isOpen) return
    const { model } = this.call.agent.briefing.settings
    const { from, metadata } = log.summary.started
    const trace = from === null ? undefined : { userId: from }
    const runId = newId()
    const launch = { agentId, sessionId, runId, message, standIn, model, metadata, trace }
    await this.#follow(runId, () => launchAgent(this.#runtime, launch))
  }

  async #follow(runId: string, open: () => Promise<Feed<AgentRunStreamEvent>>): Promise<void> {
    const { call } = this
    call.followedRunId = runId
    this.#lastRunId = runId
    const following = open()
      .then(async ({ batches }) => {
        // The caller may have hung up, or spoken, while the run was being stored.
        if (!call.isOpen || this.#isInterrupted) await call.stopTurn()
        for await (const batch of batches) this.#pass(runId, batch)
      })
      .finally(() => {
        call.followedRunId = undefined
        this.#isInterrupted = false
        this.#runningTools = 0
      })
    call.turnOver = following.catch(() => undefined)
    await following
  }

  /** Deltas that came together go on as one. */
  #pass(runId: string, batch: AgentRunStreamEvent[]): void {
    const { call } = this
    let text = ''
    batch.forEach((event, index) => {
      if (event.type === 'text_delta') {
        text += event.delta
        if (batch[index + 1]?.type === 'text_delta') return
        if (!this.#isInterrupted) call.tell('agent.delta', { text, speech_id: speechId(runId, event.turn) })
        text = ''
        return
      }
      if (event.type === 'tool_start') this.#runningTools++
      if (event.type === 'tool_result') {
        this.#runningTools = Math.max(this.#runningTools - 1, 0)
        if (this.#isInterrupted && !this.#runningTools) call.stopTurn().catch(call.report)
      }
      call.see(runId, event)
    })
  }

  async #cut(heard: Heard, runId: string | undefined): Promise<void> {
    const { call } = this
    const { stores } = this.#runtime
    if (runId === undefined) {
      call.agent.greeting = call.agent.greeting?.slice(0, heard.length).trimEnd()
      call.emit('turn.agent', {
        text: call.agent.greeting ?? '',
        speech_id: GREETING_SPEECH,
        interrupted: true,
      })
      return
    }
    let isPast = heard.speechId === undefined
    for (const event of await stores.runs.events(runId)) {
      if (event.type !== 'turn_end' || event.runId !== runId || event.position === undefined) continue
      const speech_id = speechId(event.runId, event.turn)
      const whole = textOf(event.message)
      const text = isPast ? '' : speech_id === heard.speechId ? whole.slice(0, heard.length).trimEnd() : whole
      isPast ||= speech_id === heard.speechId
      if (text === whole || (text && text === whole.trimEnd())) continue
      await stores.sessions.replaceMessage(call.id, event.position, withText(event.message, text))
      call.emit('turn.agent', { text, speech_id, interrupted: true, run: runId })
    }
  }
}

/** The message's tool calls stay, since their results follow it. */
function withText(message: AssistantMessage, text: string): AssistantMessage {
  const calls = message.content.filter((part) => part.type === 'tool_call')
  const kept = calls.length ? message.content.filter((part) => part.type === 'reasoning') : []
  return { ...message, content: [...kept, ...(text ? [{ type: 'text' as const, text }] : []), ...calls] }
}
