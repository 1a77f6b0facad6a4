import { EventEmitter } from 'node:events'
import type { Agent, AgentConfig } from '@greenroom/agent-core'
import { newId } from '@greenroom/agent-core/engine'
import type { RuntimeContext } from '@greenroom/studio-runtime'
import {
  type AgentRef,
  agentIdOf,
  agentRefOf,
  type CallEnd,
  type CallRecord,
  type CallStart,
  DEFAULT_ORG,
  isStudioError,
  notFound,
  StudioError,
} from '@greenroom/studio-types'
import type { Holders } from '../apps/holders.ts'
import type { Briefings } from './briefings.ts'
import { Call, type Line } from './call.ts'
import type { Briefing } from './call-agent.ts'
import { Conversation, GREETING_SPEECH } from './conversation.ts'
import { dialOfFork } from './forked-call.ts'

/** What the channel knows of a new call. */
export type Dial = Partial<
  Pick<
    CallStart,
    | 'channel'
    | 'medium'
    | 'direction'
    | 'from'
    | 'to'
    | 'caller'
    | 'state'
    | 'metadata'
    | 'persona'
    | 'rehearsal'
  >
>

/** Carries the id of a call that a gateway has taken over. */
const TAKEN = 'calls'

type RunInfo = Parameters<NonNullable<AgentConfig['forRun']>>[0]

/** The calls that are open at this gateway. */
export class Switchboard {
  readonly calls: Map<string, Call> = new Map()
  /** `ended` is emitted once a kept call's end is stored. */
  readonly events: EventEmitter<{ ended: [call: CallRecord] }> = new EventEmitter()
  readonly #conversations = new Map<Call, Conversation>()
  readonly #runtime: RuntimeContext
  readonly #holders: Holders
  readonly #briefings: Briefings
  #isDraining = false

  constructor(runtime: RuntimeContext, holders: Holders, briefings: Briefings) {
    this.#runtime = runtime
    this.#holders = holders
    this.#briefings = briefings
    holders.listeners.add((ref) => this.#reassign(agentIdOf(ref)))
    runtime.supervisor.listeners.add(({ id, sessionId }, shown) => {
      const call = sessionId === undefined ? undefined : this.calls.get(sessionId)
      if (call && call.followedRunId !== id) for (const event of shown) call.see(id, event)
    })
  }

  /** Whether the agent is held here, or written in code. */
  answers(ref: AgentRef): boolean {
    // A name with a place in it would reach into another org or env.
    if (agentRefOf(ref.name).name !== ref.name) return false
    return this.#holders.has(agentIdOf(ref)) || this.#coded(ref) !== undefined
  }

  /** Opens a call, and has the agent greet. */
  async dial(ref: AgentRef, dial: Dial, line: Line, id: string = newId()): Promise<Conversation> {
    this.#assertAnswers(ref)
    const agentId = this.#coded(ref) ? ref.name : agentIdOf(ref)
    const call = await this.#open(ref, id, dial, line)
    await this.#runtime.stores.sessions.create({ id, agentId, createdAt: Date.now() }).catch((error) => {
      call.endQuietly('error', 'platform')
      throw error
    })
    const conversation = this.#converse(call)
    conversation.greet()
    return conversation
  }

  /** Takes over an open call from whichever gateway had it. */
  async redial(record: CallRecord, line: Line): Promise<Conversation> {
    this.#assertAnswers(refOf(record))
    const conversation = this.#converse(await this.#rebuild(record, line))
    conversation.catchUp()
    return conversation
  }

  /** The agent for a run that came by Studio's own routes. Its session is a call, and a run with none is one. */
  async forRun(ref: AgentRef, { runId, sessionId, options }: RunInfo): Promise<Agent> {
    const dial: Dial = { from: options?.userId, metadata: options?.metadata }
    if (sessionId === undefined) {
      const call = await this.rehearse(ref, runId, dial)
      const onEvent = ({ type }: { type: string }): void => {
        if (type === 'run_end' || type === 'run_pause') call.endQuietly('caller_hung_up', 'caller')
      }
      return call.agent.forTurn({ observers: [{ observer: { onEvent }, failOnObserverError: false }] })
    }
    let call = await this.#find(sessionId)
    if (!call && options?.inFork) Object.assign(dial, await dialOfFork(this.#runtime.stores, sessionId))
    call ??= await this.#open(ref, sessionId, dial)
    if (!call.isOpen) throw hasEnded()
    // The next turn may come to another gateway, which must find this one's words in the log.
    const onRunEnd = async (): Promise<void> => {
      await this.#runtime.supervisor.live.get(runId)?.commit()
      await call.log.stored()
    }
    return call.agent.forTurn({ hooks: [{ onRunEnd }] })
  }

  /** A call that is not kept, and whose results go nowhere. */
  rehearse(ref: AgentRef, id: string, dial: Dial = {}): Promise<Call> {
    return this.#open(ref, id, { ...dial, rehearsal: true }, undefined, false)
  }

  /** Ends an open call, whichever gateway has it. */
  async end(callId: string, reason: CallEnd['reason'], by: CallEnd['ended_by']): Promise<void> {
    await (await this.#find(callId))?.end(reason, by)
  }

  /** Ends a call that was abandoned, unless it has been taken up since the record was read. */
  async expire(record: CallRecord): Promise<void> {
    const live = this.calls.get(record.summary.id)
    if (live && (live.line || live.log.seq > record.seq)) return
    try {
      const call = live?.log.seq === record.seq ? live : await this.#rebuild(record)
      await call.end('timeout', 'platform')
    } catch (error) {
      if (!isStudioError(error, 'conflict')) throw error
    }
  }

  /** Lets go at once of a call that another gateway takes. Gives a function that stops the listening. */
  listen(): () => void {
    return this.#runtime.stores.notices.subscribe(
      TAKEN,
      (callId = '') => void this.calls.get(callId)?.log.confirm(),
    )
  }

  /** Settings that were saved in the sandbox reach its open calls: those of one agent, or all. */
  async rebrief(only?: AgentRef): Promise<void> {
    for (const { id, ref, log, agent } of [...this.calls.values()]) {
      if (ref.env !== 'sandbox' || (only && agentIdOf(only) !== agentIdOf(ref))) continue
      agent.briefing = await this.#briefings.read(ref, log.summary.started.from, id)
      agent.refreshTools()
    }
  }

  drain(): void {
    this.#isDraining = true
    for (const conversation of this.#conversations.values()) conversation.drain()
  }

  /** Calls that have not ended stay open, for another gateway or the next start. */
  async close(): Promise<void> {
    await Promise.all([...this.calls.values()].map((call) => call.handOn()))
  }

  #assertAnswers(ref: AgentRef): void {
    if (this.#isDraining)
      throw new StudioError('conflict', 'This gateway is stopping, and takes no more calls.')
    if (!this.answers(ref)) throw notFound('running agent', ref.name)
  }

  #coded(ref: AgentRef): Agent | undefined {
    const { agents } = this.#runtime
    const isCoded = ref.org === DEFAULT_ORG && agents.has(ref.name) && !this.#holders.has(ref.name)
    return isCoded && !this.#holders.has(agentIdOf(ref)) ? agents.get(ref.name).agent : undefined
  }

  /** The call as it stands in the store, rebuilt here if need be. Throws `conflict` if it has ended. */
  async #find(callId: string): Promise<Call | undefined> {
    const live = this.calls.get(callId)
    await live?.log.stored().catch(() => undefined)
    const record = await this.#runtime.stores.calls.get(callId)
    if (record?.summary.ended) throw hasEnded()
    if (live && !live.isReleased && live.log.seq >= (record?.seq ?? 0)) return live
    return record && this.#rebuild(record)
  }

  async #open(ref: AgentRef, id: string, dial: Dial, line?: Line, isKept = true): Promise<Call> {
    const { from = null, to = null } = dial
    const briefing = await this.#briefings.read(ref, from, id)
    const { language, timezone } = briefing.settings
    const started: CallStart = {
      channel: 'web',
      medium: 'text',
      direction: 'inbound',
      caller: null,
      ...dial,
      from,
      to,
      language,
      env: ref.env,
      today: dateIn(timezone),
      started_at: Date.now() / 1000,
    }
    const summary = { id, agent: ref.name, started, state: {}, turns: 0 }
    return this.#connect({ org: ref.org, env: ref.env, seq: 0, summary }, briefing, line, isKept)
  }

  async #rebuild(record: CallRecord, line?: Line): Promise<Call> {
    const { id, started, ended } = record.summary
    if (ended) throw hasEnded()
    const [briefing, entries] = await Promise.all([
      this.#briefings.read(refOf(record), started.from, id),
      this.#runtime.stores.calls.entries(id),
    ])
    const call = await this.#connect(record, briefing, line, true)
    this.#runtime.stores.notices.publish(TAKEN, id)
    for (const { type, data } of entries)
      if (type === 'turn.agent' && data.speech_id === GREETING_SPEECH) call.agent.greeting = data.text
    return call
  }

  /** Resolves once the store has the call as this gateway's. */
  async #connect(
    record: CallRecord,
    briefing: Briefing,
    line: Line | undefined,
    isKept: boolean,
  ): Promise<Call> {
    const runtime = this.#runtime
    const coded = this.#coded(refOf(record))
    const call = new Call({ runtime, record, briefing, coded, line, isKept, onRelease: this.#onRelease })
    this.calls.get(call.id)?.release()
    this.calls.set(call.id, call)
    const holder = this.#holders.newest(call.agentId)
    if (call.link && holder) call.link.attach(holder)
    else {
      call.announce('')
      call.link?.park()
    }
    await call.log.stored()
    return call
  }

  #converse(call: Call): Conversation {
    const conversation = new Conversation(this.#runtime, call)
    if (!call.isReleased) this.#conversations.set(call, conversation)
    if (this.#isDraining) conversation.drain()
    return conversation
  }

  /** Hands on the calls whose app has left, and the parked ones when an app has come. */
  #reassign(agentId: string): void {
    const newest = this.#holders.newest(agentId)
    for (const { agentId: id, link, isOpen } of this.calls.values()) {
      if (id !== agentId || !link || !isOpen || (!link.isParked && link.holder?.isHolding)) continue
      if (newest) link.attach(newest)
      else if (!link.isParked) link.park()
    }
  }

  readonly #onRelease = (call: Call): void => {
    if (this.calls.get(call.id) === call) this.calls.delete(call.id)
    this.#conversations.delete(call)
    const { summary, seq } = call.log
    if (summary.ended && call.isKept) this.events.emit('ended', { ...call.ref, summary, seq })
  }
}

export const refOf = ({ org, env, summary }: CallRecord): AgentRef => ({ org, env, name: summary.agent })

const hasEnded = (): StudioError => new StudioError('conflict', 'The call has ended. Start a new one.')

const dateFormats = new Map<string | undefined, Intl.DateTimeFormat>()

/** Today as an ISO date, which is how Sweden writes one. With no time zone, it is the server's. */
function dateIn(timeZone: string | undefined): string {
  const format = dateFormats.get(timeZone) ?? new Intl.DateTimeFormat('sv', { timeZone })
  dateFormats.set(timeZone, format)
  return format.format()
}
