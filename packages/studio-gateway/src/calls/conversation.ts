import type { Agent } from '@greenroom/agent-core'
import { newId, openCalls } from '@greenroom/agent-core/engine'
import { fill } from '@greenroom/agent-nocode'
import { type Feed, launchAgent, type RuntimeContext } from '@greenroom/studio-runtime'
import { type AgentRunStreamEvent, StudioError, toErrorInfo } from '@greenroom/studio-types'
import type { Call, Line } from './call.ts'
import { type Heard, keepWhatWasHeard } from './interruption.ts'
import { type CallerTurn, GREETING_SPEECH, refusalOf, runOfSpeech, speechId } from './turn-log.ts'

const MAX_TURN_LENGTH = 20_000
/** The name and the prompt of the run in which the model opens the call. */
const GREETING_RUN = 'Greeting'
const GREETING_CUE = '(The caller has said nothing yet. Open the call.) '

/** The run whose answer is going to the caller. */
interface Answer {
  runId: string
  feed?: Feed<AgentRunStreamEvent>
  /** By internal call id. A call that is refused has a result and no start. */
  runningTools: Set<string>
  /** By turn. A string that has been looked up before is found far sooner than an equal one. */
  speechIds: Map<number, string>
  isInterrupted: boolean
}

/** The turns of a call that has a line. They go one at a time, and what the caller says meanwhile waits. */
export class Conversation {
  readonly call: Call
  line: Line
  readonly #runtime: RuntimeContext
  #queue: Promise<void> = Promise.resolve()
  #tasks = 0
  /** The turn that is being answered, and the one that waits for it. */
  #taken: CallerTurn | undefined
  #waiting: CallerTurn | undefined
  #answer: Answer | undefined
  /** Resolves once all that the last answer said is logged, and cut down to what was heard. */
  #settled: Promise<unknown> = Promise.resolve()
  #isDraining = false

  constructor(runtime: RuntimeContext, call: Call, line: Line) {
    this.#runtime = runtime
    this.call = call
    this.line = line
  }

  follows(runId: string): boolean {
    return this.#answer?.runId === runId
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
      if ('reply' in greeting) {
        const turn = { text: GREETING_CUE + fill(greeting.reply, started), run: newId() }
        call.turns.claim(turn.run)
        return this.#run(turn, await call.agent.forGreeting(), GREETING_RUN)
      }
      const speech = { text: fill(greeting.say, started), speech_id: GREETING_SPEECH }
      call.turns.greeting = speech.text
      call.tell('agent.delta', speech)
      call.emit('turn.agent', speech)
    })
  }

  /** Finishes what another gateway had begun: its last run, and then what the caller said during it. */
  catchUp(): void {
    const { call } = this
    const { stores, supervisor } = this.#runtime
    this.#then(async () => {
      const runId = (await stores.sessions.get(call.id))?.lastRun?.id
      if (runId !== undefined) {
        if ((await supervisor.get(runId)).name === GREETING_RUN) call.turns.claim(runId)
        await this.#follow(runId, () => supervisor.follow(runId))
        const { status, lastSeq } = await supervisor.get(runId)
        if (status === 'interrupted' && call.isOpen)
          await this.#follow(runId, () =>
            supervisor.resume(runId).then(() => supervisor.follow(runId, lastSeq)),
          )
      }
      const { inherited } = call.turns
      if (inherited && !(await stores.runs.get(inherited.run)))
        await this.#run(inherited, await call.agent.forTurn())
    })
  }

  /** The caller has connected again while the call was still here. */
  changeLine(line: Line): void {
    const former = this.line
    this.line = line
    former.close('moved')
    if (!this.#tasks) this.call.tell('agent.listening', {})
  }

  /** A line that the caller has left for another hangs up nothing. */
  hangUp(line: Line): void {
    if (line === this.line && this.call.isOpen) this.call.endQuietly('caller_hung_up', 'caller')
  }

  /** Throws `bad_request` for more text than a turn may have. */
  hear(text: string): void {
    if ((this.#waiting?.text.length ?? 0) + text.length > MAX_TURN_LENGTH)
      throw new StudioError('bad_request', `A turn may have ${MAX_TURN_LENGTH} characters at most.`)
    if (this.#waiting) {
      this.#waiting.text += `\n${text}`
      return
    }
    const turn = { text, run: newId() }
    this.#waiting = turn
    this.#then(async () => {
      await this.#settled
      const agent = await this.call.agent.forTurn()
      if (this.#isDraining) return
      this.#taken = turn
      this.#waiting = undefined
      return this.#run(turn, agent).finally(() => this.#logUnheard(turn))
    })
  }

  /** Stops the answer, and cuts `speeches` down to what was heard. A tool that is running gets to finish. */
  interrupt(speeches: string[], heard: Heard): void {
    const { call } = this
    const answer = this.#answer
    const runIds = [...new Set([...speeches.map(runOfSpeech), ...(answer ? [answer.runId] : [])])]
    if (answer) {
      answer.isInterrupted = true
      this.#cancelBetweenTools(answer)
    }
    this.#settled = this.#settled
      .then(() => keepWhatWasHeard(this.#runtime.stores, call, runIds, heard))
      .catch(call.report)
  }

  /** Hands the call on once the present answer is over. The next gateway answers what waits. */
  drain(): void {
    this.#isDraining = true
    if (!this.#tasks) void this.call.handOn()
  }

  /** For the end of the call. */
  async stop(): Promise<void> {
    await this.call.cancelRun(this.#answer?.runId)
    await this.settle()
  }

  /** Waits for the present answer, and then logs what got none. */
  async settle(): Promise<void> {
    await this.#settled
    for (const turn of [this.#taken, this.#waiting]) if (turn) this.#logUnheard(turn)
  }

  /** The call is no longer here. A run that is still going is left for the gateway that has the call to resume. */
  async abandon(): Promise<void> {
    const { id, log } = this.call
    if (this.#answer) this.#leave(this.#answer)
    let hasEnded = log.summary.ended !== undefined
    try {
      const last = hasEnded ? undefined : (await this.#runtime.stores.calls.entries(id)).at(-1)
      hasEnded ||= last?.type === 'call.ended'
      if (last?.type === 'call.ended') this.line.send(last)
    } finally {
      this.line.close(hasEnded ? 'ended' : 'moved')
    }
  }

  #leave({ runId, feed }: Answer): void {
    this.#runtime.supervisor.live.get(runId)?.stop('interrupted')
    feed?.close()
  }

  /** A run logs its own prompt. Words that reached none are not logged if a guardrail would have read them first. */
  #logUnheard(turn: CallerTurn): void {
    if (!this.call.agent.mayHaveGuardrails) this.call.turns.hear(turn)
  }

  #then(task: () => Promise<void>): void {
    const { call } = this
    this.#tasks++
    this.#queue = this.#queue.then(async () => {
      try {
        if (call.isOpen) await task()
      } catch (error) {
        if (!this.#isDraining)
          call.emit('error', { code: 'turn_failed', message: toErrorInfo(error).message, recoverable: true })
      }
      if (--this.#tasks) return
      if (this.#isDraining) void call.handOn()
      else call.tell('agent.listening', {})
    })
  }

  async #run({ text: message, run: runId }: CallerTurn, agent: Agent, name?: string): Promise<void> {
    const { id: sessionId, agentId: targetId, log, isOpen, agent: callAgent } = this.call
    if (!isOpen) return
    const { modelRef: model, metadata } = callAgent
    const { from } = log.summary.started
    const trace = name || from !== null ? { name, userId: from ?? undefined } : undefined
    const launch = {
      agentId: callAgent.registeredId,
      standIn: { agent, targetId },
      sessionId,
      runId,
      message,
      model,
      metadata,
      trace,
    }
    return this.#follow(runId, () => launchAgent(this.#runtime, launch))
  }

  #follow(runId: string, open: () => Promise<Feed<AgentRunStreamEvent>>): Promise<void> {
    const { call } = this
    const answer: Answer = { runId, runningTools: new Set(), speechIds: new Map(), isInterrupted: false }
    this.#answer = answer
    const following = open()
      .then(async (feed) => {
        answer.feed = feed
        // Any of these may have happened while the run was being stored.
        if (call.isReleased) this.#leave(answer)
        else if (!call.isOpen) await call.cancelRun(runId)
        else if (answer.isInterrupted) this.#cancelBetweenTools(answer)
        for await (const batch of feed.batches) this.#pass(answer, batch)
      })
      .finally(() => {
        this.#answer = undefined
      })
    this.#settled = this.#settled.then(() => following).catch(() => undefined)
    return following
  }

  #say({ isInterrupted }: Answer, delta: { text: string; speech_id: string }): void {
    if (!isInterrupted && !this.call.turns.has(delta.speech_id)) this.call.tell('agent.delta', delta)
  }

  /** Deltas that came together go on as one. */
  #pass(answer: Answer, batch: AgentRunStreamEvent[]): void {
    const { call } = this
    let text = ''
    batch.forEach((event, index) => {
      if (event.type === 'text_delta') {
        text += event.delta
        if (batch[index + 1]?.type === 'text_delta') return
        const speech_id = answer.speechIds.getOrInsert(event.turn, speechId(answer.runId, event.turn))
        this.#say(answer, { text, speech_id })
        text = ''
        return
      }
      const refusal = event.type === 'guardrail_decision' && refusalOf(answer.runId, event.decision)
      if (refusal) this.#say(answer, refusal)
      if (event.type === 'tool_start') answer.runningTools.add(event.internalCallId)
      if (event.type === 'tool_result') answer.runningTools.delete(event.internalCallId)
      call.turns.see(answer.runId, event)
    })
    if (answer.isInterrupted) this.#cancelBetweenTools(answer)
  }

  /** Does nothing while a tool runs. The batch with its result brings another try. */
  #cancelBetweenTools({ runId, runningTools }: Answer): void {
    if (runningTools.size) return
    const live = this.#runtime.supervisor.live.get(runId)
    if (live?.journal.root.status !== 'running' || live.journal.root.pending().length)
      this.call.cancelRun(runId).catch(this.call.report)
    // The feed lags behind the journal, and a tool could start while an ordinary cancel is on its way.
    else if (!openCalls(live.journal.root).some(({ started }) => started)) live.stop('cancelled')
  }
}
