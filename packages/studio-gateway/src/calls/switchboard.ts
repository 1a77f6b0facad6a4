import { EventEmitter } from 'node:events'
import { newId } from '@greenroom/agent-core/engine'
import { type RuntimeContext, Turns } from '@greenroom/studio-runtime'
import {
  type AgentRef,
  agentIdOf,
  agentRefOf,
  type CallEnd,
  type CallRecord,
  isStudioError,
  notFound,
  StudioError,
} from '@greenroom/studio-types'
import type { Holders } from '../apps/holders.ts'
import type { Briefings } from './briefings.ts'
import { agentOfCall, Call, type CallOptions, type Line } from './call.ts'
import type { Conversation } from './conversation.ts'
import { type Dial, startOf } from './dial.ts'

/** A gateway renews the calls whose line it has, so this is how long a caller has to reach another. */
export const LINE_LIFE_MS = 60_000
/** A call with no line cannot hang up, so it ends when it has been quiet for this long. */
const QUIET_LIFE_MS = 30 * 60_000
/** Carries the id of a call that a gateway has taken over or ended. */
const TAKEN = 'calls'

type Terms = Pick<CallOptions, 'line' | 'lifeMs'>

/** The calls that are open at this gateway. */
export class Switchboard {
  readonly calls: Map<string, Call> = new Map()
  /** `ended` is emitted once a kept call's end is stored. */
  readonly events: EventEmitter<{ ended: [call: CallRecord] }> = new EventEmitter()
  readonly #runtime: RuntimeContext
  readonly #holders: Holders
  readonly #briefings: Briefings
  readonly #endUnheld: CallOptions['endUnheld']
  /** So that this gateway never takes a call from itself. */
  readonly #takeovers = new Turns()
  #isDraining = false

  constructor(
    runtime: RuntimeContext,
    holders: Holders,
    briefings: Briefings,
    endUnheld: CallOptions['endUnheld'],
  ) {
    this.#runtime = runtime
    this.#holders = holders
    this.#briefings = briefings
    this.#endUnheld = endUnheld
    holders.listeners.add((ref) => this.#reassign(agentIdOf(ref)))
    runtime.supervisor.listeners.add(({ id, sessionId }, shown) => {
      const call = sessionId === undefined ? undefined : this.calls.get(sessionId)
      if (call && !call.conversation?.follows(id)) for (const event of shown) call.turns.see(id, event)
    })
  }

  /** Whether the agent is held here, or written in code. */
  answers(ref: AgentRef): boolean {
    // A name with a place in it would reach into another org or env.
    if (agentRefOf(ref.name).name !== ref.name) return false
    return this.#holders.has(agentIdOf(ref)) || this.#holders.coded(ref) !== undefined
  }

  /** Opens a call, and has the agent greet. */
  async dial(ref: AgentRef, dial: Dial, line: Line, id: string = newId()): Promise<Conversation> {
    this.#assertAnswers(ref)
    const call = await this.#open(ref, id, dial, { line, lifeMs: LINE_LIFE_MS })
    await this.#runtime.stores.sessions
      .create({ id, agentId: call.agentId, createdAt: Date.now() })
      .catch((error) => {
        call.endQuietly('error', 'platform')
        throw error
      })
    return this.#converse(call, (conversation) => conversation.greet())
  }

  /** Gives an open call a new line, and takes it over from whichever gateway had it. */
  redial(record: CallRecord, line: Line): Promise<Conversation> {
    const { id } = record.summary
    this.#assertAnswers(agentOfCall(record))
    return this.#takeovers.take(id, async () => {
      const found = await this.#find(id)
      if (found instanceof Call && found.conversation) {
        found.conversation.changeLine(line)
        return found.conversation
      }
      const call = await this.#rebuild((await this.#runtime.stores.calls.get(id)) ?? record, {
        line,
        lifeMs: LINE_LIFE_MS,
      })
      this.#runtime.stores.notices.publish(TAKEN, id)
      return this.#converse(call, (conversation) => conversation.catchUp())
    })
  }

  /** The call of a session whose turns come as runs. `dial` is asked only for a new one. */
  ofSession(ref: AgentRef, id: string, dial: () => Promise<Dial>): Promise<Call> {
    const terms = { line: undefined, lifeMs: QUIET_LIFE_MS }
    return this.#insist(id, async () => {
      const found = await this.#find(id)
      if (found instanceof Call) return found
      if (!found) return this.#open(ref, id, await dial(), terms)
      return this.#rebuild(found, terms).finally(() => this.#runtime.stores.notices.publish(TAKEN, id))
    })
  }

  /** A call that is not kept, and whose results go nowhere. */
  rehearse(ref: AgentRef, id: string, dial: Dial): Promise<Call> {
    return this.#open(ref, id, { ...dial, rehearsal: true }, { line: undefined, lifeMs: undefined })
  }

  /** Ends an open call, whichever gateway has it. With `atSeq`, only if nothing has happened on it since. */
  end(id: string, reason: CallEnd['reason'], by: CallEnd['ended_by'], atSeq?: number): Promise<void> {
    return this.#insist(id, async () => {
      const found = await this.#find(id)
      if (!found || (atSeq !== undefined && atSeq !== (found instanceof Call ? found.log : found).seq)) return
      const call =
        found instanceof Call ? found : await this.#rebuild(found, { line: undefined, lifeMs: LINE_LIFE_MS })
      await call.end(reason, by).finally(() => this.#runtime.stores.notices.publish(TAKEN, id))
    })
  }

  /** Ends a call that was abandoned, unless it has been taken up since the record was read. */
  async expire({ summary, seq }: CallRecord): Promise<void> {
    if (this.calls.get(summary.id)?.conversation) return
    await this.end(summary.id, 'timeout', 'platform', seq).catch((error) => {
      if (!isStudioError(error, 'conflict')) throw error
    })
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
    for (const { id, ref, agentId, log, agent } of [...this.calls.values()]) {
      if (ref.env !== 'sandbox' || (only && agentIdOf(only) !== agentId)) continue
      agent.rebrief(await this.#briefings.read(ref, log.summary.started.from, id))
    }
  }

  drain(): void {
    this.#isDraining = true
    for (const { conversation } of this.calls.values()) conversation?.drain()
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

  /** A takeover loses to a write that the other gateway had under way, and then reads the call again. */
  #insist<Result>(id: string, task: () => Promise<Result>): Promise<Result> {
    const again = (error: unknown): Promise<Result> =>
      isStudioError(error, 'conflict') ? task() : Promise.reject(error)
    return this.#takeovers.take(id, () => task().catch(again).catch(again))
  }

  /** The call if it is here and up to date, or else its record. Throws `conflict` if it has ended. */
  async #find(callId: string): Promise<Call | CallRecord | undefined> {
    const live = this.calls.get(callId)
    await live?.log.stored().catch(() => undefined)
    const record = await this.#runtime.stores.calls.get(callId)
    const isHere = live && !live.isReleased && live.log.seq >= (record?.seq ?? 0)
    if (record?.summary.ended || (isHere && !live.isOpen))
      throw new StudioError('conflict', 'The call has ended. Start a new one.')
    return isHere ? live : record
  }

  async #open(ref: AgentRef, id: string, dial: Dial, terms: Terms): Promise<Call> {
    const briefing = await this.#briefings.read(ref, dial.from ?? null, id)
    const summary = {
      id,
      agent: ref.name,
      started: startOf(dial, ref.env, briefing.settings),
      state: {},
      turns: 0,
    }
    return this.#connect({
      record: { org: ref.org, env: ref.env, seq: 0, summary },
      entries: [],
      briefing,
      ...terms,
    })
  }

  async #rebuild(record: CallRecord, terms: Terms): Promise<Call> {
    const { id, started } = record.summary
    const [briefing, entries] = await Promise.all([
      this.#briefings.read(agentOfCall(record), started.from, id),
      this.#runtime.stores.calls.entries(id),
    ])
    return this.#connect({ record, entries, briefing, ...terms })
  }

  /** Resolves once the store has the call as this gateway's. */
  async #connect(given: Terms & Pick<CallOptions, 'record' | 'entries' | 'briefing'>): Promise<Call> {
    const coded = this.#holders.coded(agentOfCall(given.record))
    const call = new Call({
      ...given,
      runtime: this.#runtime,
      coded,
      endUnheld: this.#endUnheld,
      onRelease: this.#onRelease,
    })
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

  #converse({ conversation }: Call, begin: (conversation: Conversation) => void): Conversation {
    if (!conversation) throw new TypeError('The call has no line.')
    begin(conversation)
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
    const { summary, seq } = call.log
    if (summary.ended && call.isKept) this.events.emit('ended', { ...call.ref, summary, seq })
  }
}
