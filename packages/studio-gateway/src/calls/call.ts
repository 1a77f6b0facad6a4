import type { Agent } from '@greenroom/agent-core'
import type { RuntimeContext } from '@greenroom/studio-runtime'
import {
  type AgentRef,
  agentIdOf,
  type CallEnd,
  type CallRecord,
  type Entry,
  type EntryData,
  isActive,
  isStudioError,
  StudioError,
  toErrorInfo,
} from '@greenroom/studio-types'
import { AppLink } from './app-link.ts'
import { type Briefing, CallAgent } from './call-agent.ts'
import { CallLog } from './call-log.ts'
import { Conversation } from './conversation.ts'
import { TurnLog } from './turn-log.ts'

/** The caller's end of a call: a text socket, a phone or a persona. */
export interface Line {
  send(entry: Entry): void
  /** With `moved`, the call is still open, and can be taken up at any gateway. */
  close(why: 'ended' | 'moved'): void
}

export interface CallOptions {
  runtime: RuntimeContext
  record: CallRecord
  /** What was logged before this gateway had the call. */
  entries: Entry[]
  briefing: Briefing
  /** An agent that is written in code. Any other is held by an app. */
  coded: Agent | undefined
  /** Absent when the call's turns come as runs on its session. */
  line: Line | undefined
  /** How long after its last write the call counts as abandoned. Absent, it is not stored. */
  lifeMs: number | undefined
  /** Stands in for the app at the end of a call that none holds. */
  endUnheld(call: Call, entry: Entry): Promise<void>
  /** The call has ended, or is no longer this gateway's. */
  onRelease(call: Call): void
}

export const agentOfCall = ({ org, env, summary }: CallRecord): AgentRef => ({
  org,
  env,
  name: summary.agent,
})

/** One conversation with an agent. Its id is that of a session, and each of its turns is a run there. */
export class Call {
  readonly id: string
  readonly ref: AgentRef
  readonly agentId: string
  readonly isKept: boolean
  readonly log: CallLog
  readonly turns: TurnLog
  readonly link: AppLink | undefined
  readonly agent: CallAgent
  readonly conversation: Conversation | undefined
  isReleased = false
  readonly #options: CallOptions
  #ending: Promise<void> | undefined
  /** Set once no entry but the last may be added. */
  #isSealed = false

  constructor(options: CallOptions) {
    const { runtime, record, entries, briefing, coded, line, lifeMs } = options
    this.#options = options
    this.id = record.summary.id
    this.ref = agentOfCall(record)
    this.agentId = agentIdOf(this.ref)
    this.isKept = lifeMs !== undefined
    this.log = new CallLog(record, {
      store: this.isKept ? runtime.stores.calls : undefined,
      lifeMs: lifeMs ?? Number.POSITIVE_INFINITY,
      onFailure: (error) => {
        this.report(error)
        this.release()
      },
    })
    this.turns = new TurnLog(this, entries)
    this.link = coded ? undefined : new AppLink(this)
    this.agent = new CallAgent(this, briefing, coded)
    this.conversation = line && new Conversation(runtime, this, line)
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

  /** For the caller alone, and not stored. */
  tell<Type extends keyof EntryData>(type: Type, data: EntryData[Type]): void {
    if (this.isOpen) this.conversation?.line.send(this.log.next(type, data, true))
  }

  /** Logs that the call has started, or has a new holder. */
  announce(app: string): void {
    const { seq, summary } = this.log
    if (seq === 0) this.emit('call.started', summary.started)
    else this.emit('call.attached', { app, started: summary.started, state: summary.state, seq })
  }

  /** Rejects if the call could not be ended here. It then expires, and any gateway ends it. */
  end(reason: CallEnd['reason'], by: CallEnd['ended_by']): Promise<void> {
    this.#ending ??= this.#end(reason, by).finally(() => this.release())
    return this.#ending
  }

  endQuietly(reason: CallEnd['reason'], by: CallEnd['ended_by']): void {
    this.end(reason, by).catch(this.report)
  }

  /** Stores what is left, and leaves the call open for any gateway. One that is ending gets to end. */
  async handOn(): Promise<void> {
    await this.conversation?.settle()
    await this.log.confirm().catch(() => undefined)
    await this.#ending?.catch(() => undefined)
    this.release()
  }

  /** Lets go of the call, whether or not it has ended. */
  release(): void {
    if (this.isReleased) return
    this.isReleased = true
    this.conversation?.abandon().catch(this.report)
    this.link?.close()
    this.#options.onRelease(this)
  }

  /** Cancels a run on the call's session: the given one, or else any that is under way. */
  async cancelRun(runId?: string): Promise<void> {
    const { stores, supervisor } = this.#options.runtime
    const isLive = runId !== undefined && supervisor.live.has(runId)
    const last = isLive || !this.isKept ? undefined : (await stores.sessions.get(this.id))?.lastRun
    const active = isLive ? runId : last && isActive(last.status) ? last.id : undefined
    if (active === undefined) return
    await supervisor.cancel(active).catch((error) => {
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
    this.conversation?.line.send(entry)
    return true
  }

  /** The app hears of the end before it is stored. So a crash between the two cannot lose the call's results. */
  async #end(reason: CallEnd['reason'], ended_by: CallEnd['ended_by']): Promise<void> {
    const { log, link } = this
    // A gateway that has lost the call must not cancel the turn of the one that has it.
    await log.confirm()
    if (this.isReleased) throw new StudioError('conflict', 'The call has gone on at another gateway.')
    await (this.conversation ? this.conversation.stop() : this.cancelRun())
    this.#isSealed = true
    await log.stored()
    const ended_at = Date.now() / 1000
    const duration_s = Math.round((ended_at - log.summary.started.started_at) * 1000) / 1000
    const entry = log.next('call.ended', { reason, ended_by, ended_at, duration_s })
    if (link) await (link.holder ? link.holder.socket.send(entry) : this.#options.endUnheld(this, entry))
    log.append(entry)
    await log.stored()
    this.conversation?.line.send(entry)
  }
}
