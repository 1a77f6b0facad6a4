import type { Agent } from '@greenroom/agent-core'
import type { RuntimeContext } from '@greenroom/studio-runtime'
import {
  type AgentRef,
  type AgentRunStreamEvent,
  agentIdOf,
  type CallEnd,
  type CallRecord,
  type Entry,
  type EntryData,
  isActive,
  isStudioError,
  textOf,
  toErrorInfo,
} from '@greenroom/studio-types'
import { AppLink } from './app-link.ts'
import { type Briefing, CallAgent, GREETING_CUE } from './call-agent.ts'
import { CallLog } from './call-log.ts'

/** The caller's end of a call: a text socket, a phone or a persona. */
export interface Line {
  send(entry: Entry): void
  /** With `moved`, the call is still open, and can be taken up at any gateway. */
  close(why: 'ended' | 'moved'): void
}

export interface CallOptions {
  runtime: RuntimeContext
  record: CallRecord
  briefing: Briefing
  /** An agent that is written in code. Any other is held by an app. */
  coded: Agent | undefined
  /** Absent when the call's turns come as runs on its session. */
  line: Line | undefined
  isKept: boolean
  /** The call has ended, or is no longer this gateway's. */
  onRelease(call: Call): void
}

/** A gateway renews the calls whose line it has, so this is how long a caller has to reach another. */
export const LINE_LIFE_MS = 60_000
/** A call with no line cannot hang up, so it ends when it has been quiet for this long. */
const QUIET_LIFE_MS = 30 * 60_000

/** One conversation with an agent. Its id is that of a session, and each of its turns is a run there. */
export class Call {
  readonly id: string
  readonly ref: AgentRef
  readonly agentId: string
  readonly isKept: boolean
  readonly log: CallLog
  readonly link: AppLink | undefined
  readonly agent: CallAgent
  readonly line: Line | undefined
  /** The run whose events the line's conversation passes to `see`. */
  followedRunId: string | undefined
  /** Resolves once that conversation has passed on all that its turn said. */
  turnOver: Promise<unknown> | undefined
  isReleased = false
  readonly #options: CallOptions
  #ending: Promise<void> | undefined
  /** Set once no entry but the last may be added. */
  #isSealed = false

  constructor(options: CallOptions) {
    const { runtime, record, briefing, coded, line, isKept } = options
    this.#options = options
    this.id = record.summary.id
    this.ref = { org: record.org, env: record.env, name: record.summary.agent }
    this.agentId = coded ? this.ref.name : agentIdOf(this.ref)
    this.isKept = isKept
    this.line = line
    this.log = new CallLog(record, {
      store: isKept ? runtime.stores.calls : undefined,
      lifeMs: line ? LINE_LIFE_MS : QUIET_LIFE_MS,
      onFailure: (error) => {
        this.report(error)
        this.release()
      },
    })
    this.link = coded ? undefined : new AppLink(this)
    this.agent = new CallAgent(this, briefing, coded)
  }

  get isOpen(): boolean {
    return !this.#ending && !this.isReleased
  }

  /** Stores an entry, and sends it to the app and the caller. */
  emit<Type extends keyof EntryData>(type: Type, data: EntryData[Type]): void {
    this.publish(this.log.next(type, data))
  }

  publish(entry: Entry): void {
    if (this.#record(entry)) this.link?.send(entry)
  }

  /** Like `emit`, but the app is not told. */
  note<Type extends keyof EntryData>(type: Type, data: EntryData[Type]): void {
    this.#record(this.log.next(type, data))
  }

  /** Logs that the call has started, or has a new holder. */
  announce(app: string): void {
    const { seq, summary } = this.log
    if (seq === 0) this.emit('call.started', summary.started)
    else this.emit('call.attached', { app, started: summary.started, state: summary.state, seq })
  }

  /** For the caller alone, and not stored. */
  tell<Type extends keyof EntryData>(type: Type, data: EntryData[Type]): void {
    if (this.isOpen) this.line?.send(this.log.next(type, data, true))
  }

  /** Logs what a run on the call's session says. */
  see(run: string, event: AgentRunStreamEvent): void {
    if (event.type === 'run_start' && event.message) {
      const text = textOf(event.message)
      if (!text.startsWith(GREETING_CUE) || this.log.summary.turns) this.emit('turn.user', { text, run })
    } else if (event.type === 'turn_end') {
      const text = textOf({ content: event.response.choice })
      const interrupted = event.partial
      if (text) this.emit('turn.agent', { text, speech_id: speechId(run, event.turn), interrupted, run })
    } else if (event.type === 'error') {
      this.emit('error', { code: 'turn_failed', message: event.error.message, recoverable: true })
    } else if (event.type === 'final' && this.agent.hasHungUp) this.endQuietly('agent_hung_up', 'agent')
  }

  /** Rejects if the call could not be ended here. It then expires, and any gateway ends it. */
  end(reason: CallEnd['reason'], by: CallEnd['ended_by']): Promise<void> {
    this.#ending ??= this.isReleased ? Promise.resolve() : this.#end(reason, by).finally(() => this.release())
    return this.#ending
  }

  endQuietly(reason: CallEnd['reason'], by: CallEnd['ended_by']): void {
    this.end(reason, by).catch(this.report)
  }

  /** Stores what is left, and leaves the call open for any gateway. One that is ending gets to end. */
  async handOn(): Promise<void> {
    await this.log.confirm().catch(() => undefined)
    await this.#ending?.catch(() => undefined)
    this.release()
  }

  /** Lets go of the call, whether or not it has ended. */
  release(): void {
    if (this.isReleased) return
    this.isReleased = true
    this.link?.close()
    this.line?.close(this.log.summary.ended ? 'ended' : 'moved')
    this.#options.onRelease(this)
  }

  /** Cancels the run that the call's session has under way, if any. */
  async stopTurn(): Promise<void> {
    const { stores, supervisor } = this.#options.runtime
    const isLive = this.followedRunId !== undefined && supervisor.live.has(this.followedRunId)
    const last = isLive || !this.isKept ? undefined : (await stores.sessions.get(this.id))?.lastRun
    const runId = isLive ? this.followedRunId : last && isActive(last.status) ? last.id : undefined
    if (runId === undefined) return
    await supervisor.cancel(runId).catch((error) => {
      // It ended by itself meanwhile.
      if (!isStudioError(error, 'conflict')) throw error
    })
  }

  readonly report = (error: unknown): void => {
    // Another gateway has the call, which is no failure.
    if (isStudioError(error, 'conflict')) return
    this.#options.runtime.logger.error({ callId: this.id, error: toErrorInfo(error) }, 'A call failed')
  }

  #record(entry: Entry): boolean {
    if (this.isReleased || this.#isSealed) return false
    this.log.append(entry)
    this.line?.send(entry)
    return true
  }

  /** The app hears of the end before it is stored. So a crash between the two cannot lose the call's results. */
  async #end(reason: CallEnd['reason'], ended_by: CallEnd['ended_by']): Promise<void> {
    const { log } = this
    await this.stopTurn()
    await this.turnOver
    this.#isSealed = true
    await log.confirm()
    const ended_at = Date.now() / 1000
    const duration_s = Math.round((ended_at - log.summary.started.started_at) * 1000) / 1000
    const entry = log.next('call.ended', { reason, ended_by, ended_at, duration_s })
    await this.link?.holder?.socket.send(entry)
    log.append(entry)
    await log.stored()
    this.line?.send(entry)
  }
}

export function speechId(runId: string, turn: number): string {
  return `${runId}:${turn}`
}
