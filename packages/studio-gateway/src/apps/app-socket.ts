import { newId } from '@greenroom/agent-core/engine'
import {
  type AppCommand,
  type CommandData,
  type Entry,
  type EntryData,
  type Place,
  StudioError,
} from '@greenroom/studio-types'
import type { AppLink } from '../calls/app-link.ts'
import { makeEntry } from '../calls/call-log.ts'
import type { Holder, Holders } from './holders.ts'

const MAX_AGENTS_PER_OUTSIDE_APP = 1000

/** The gateway's end of one app, whether its frames cross a network or never leave the process. */
export class AppSocket {
  readonly id: string = newId()
  readonly connectedAt: number = Date.now() / 1000
  readonly place: Place
  /** Whether this is the gateway's own app, which holds the no-code agents. */
  readonly isStudio: boolean
  /** Resolves when an app in this process has dealt with the entry. */
  readonly send: (entry: Entry) => Promise<void>
  /** By the agent's name. */
  readonly agents: Map<string, Holder> = new Map()
  /** By call id. A parked call stays with the socket that held it last. */
  readonly calls: Map<string, AppLink> = new Map()
  about: Pick<CommandData['agent.register'], 'sdk' | 'host'> = {}
  readonly #holders: Holders

  constructor(holders: Holders, place: Place, isStudio: boolean, send: AppSocket['send']) {
    this.#holders = holders
    this.place = place
    this.isStudio = isStudio
    this.send = send
    holders.sockets.add(this)
  }

  /** Throws a `StudioError` to refuse the command. */
  receive(command: AppCommand): void {
    const { type, agent, data } = command
    if (type === 'ping') this.answer(agent, 'pong', {})
    else if (type === 'agent.register') this.#register(agent, data)
    else if (type === 'agent.drain') this.drain(agent)
    else if (type === 'agent.configure') {
      const holder = this.#holder(agent)
      holder.config = { ...holder.config, ...data.config }
      // The gateway's own app sets each call's tools, since one in production keeps its release.
      if (!this.isStudio) for (const link of this.#linksOf(holder)) link.followConfig()
      this.#holders.changed(holder.ref)
      this.answer(agent, 'agent.configured', { changed: Object.keys(data.config) })
    } else {
      const link = this.calls.get(command.call ?? '')
      if (!link) throw new StudioError('not_found', `This app holds no call ${JSON.stringify(command.call)}.`)
      link.receive(command)
    }
  }

  /** An entry that is about an agent, and not part of a call's log. */
  answer<Type extends keyof EntryData>(agent: string, type: Type, data: EntryData[Type]): void {
    void this.send(makeEntry({ seq: 0, call: null, agent, ephemeral: true }, type, data))
  }

  /** Lets an agent go. Its calls pass to another holder, or wait for one. */
  drain(agent: string): void {
    const holder = this.#holder(agent)
    const links = this.#linksOf(holder)
    this.agents.delete(agent)
    this.#holders.remove(holder)
    const parked = links.filter(({ isParked }) => isParked).length
    this.answer(agent, 'agent.draining', {
      app: this.id,
      env: this.place.env,
      handed: links.length - parked,
      parked,
    })
  }

  leave(): void {
    this.#holders.sockets.delete(this)
    for (const agent of [...this.agents.keys()]) this.drain(agent)
  }

  #register(name: string, { sdk, host, takes_unclaimed = true }: CommandData['agent.register']): void {
    const isNew = !this.agents.has(name)
    if (isNew && !this.isStudio && this.agents.size >= MAX_AGENTS_PER_OUTSIDE_APP)
      throw new StudioError('quota_exceeded', `An app may hold ${MAX_AGENTS_PER_OUTSIDE_APP} agents at most.`)
    this.about = { sdk, host }
    this.answer(name, 'agent.registered', { app: this.id, sdk, env: this.place.env })
    if (!isNew) return
    const ref = { ...this.place, name }
    const holder = { socket: this, ref, takesUnclaimed: takes_unclaimed, config: {}, isHolding: true }
    this.agents.set(name, holder)
    this.#holders.add(holder)
  }

  #linksOf(holder: Holder): AppLink[] {
    return [...this.calls.values()].filter((link) => link.holder === holder)
  }

  #holder(agent: string): Holder {
    const holder = this.agents.get(agent)
    if (holder) return holder
    throw new StudioError('bad_request', `This app has not registered the agent ${JSON.stringify(agent)}.`)
  }
}
