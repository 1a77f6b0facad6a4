import type { Agent } from '@greenroom/agent-core'
import type { RuntimeContext } from '@greenroom/studio-runtime'
import { type AgentRef, type AppConfig, agentIdOf, agentRefOf, DEFAULT_ORG } from '@greenroom/studio-types'
import type { AppSocket } from './app-socket.ts'

/** One socket's registration of one agent. */
export interface Holder {
  readonly socket: AppSocket
  readonly ref: AgentRef
  /** Without it, the socket takes a call only when no other would. */
  readonly takesUnclaimed: boolean
  config: AppConfig
  /** False once it has drained or left. */
  isHolding: boolean
}

/** Who answers for each agent at this gateway. */
export class Holders {
  /** Told when an agent gains or loses a holder, or one configures it. */
  readonly listeners: Set<(ref: AgentRef) => void> = new Set()
  readonly sockets: Set<AppSocket> = new Set()
  /** By agent id, oldest first. */
  readonly #holders = new Map<string, Holder[]>()
  readonly #registry: RuntimeContext['agents']

  constructor(registry: RuntimeContext['agents']) {
    this.#registry = registry
  }

  /** An agent in code has its name in both envs of the default org. */
  coded({ org, name }: AgentRef): Agent | undefined {
    const isCoded = org === DEFAULT_ORG && this.#registry.has(name) && !this.has(name)
    // A name with a place in it is the id of another agent.
    return isCoded && agentRefOf(name).name === name ? this.#registry.get(name).agent : undefined
  }

  has(agentId: string): boolean {
    return this.#holders.has(agentId)
  }

  of(agentId: string): readonly Holder[] {
    return this.#holders.get(agentId) ?? []
  }

  /** The one that takes the next call. */
  newest(agentId: string): Holder | undefined {
    const holders = this.of(agentId)
    return holders.findLast(({ takesUnclaimed }) => takesUnclaimed) ?? holders.at(-1)
  }

  add(holder: Holder): void {
    const agentId = agentIdOf(holder.ref)
    this.#holders.set(agentId, [...this.of(agentId), holder])
    // The gateway's own app configures next, and calls that are parked must not attach before that.
    if (!holder.socket.isStudio) this.changed(holder.ref)
  }

  remove(holder: Holder): void {
    const agentId = agentIdOf(holder.ref)
    const others = this.of(agentId).filter((each) => each !== holder)
    holder.isHolding = false
    if (others.length) this.#holders.set(agentId, others)
    else this.#holders.delete(agentId)
    this.changed(holder.ref)
  }

  changed(ref: AgentRef): void {
    for (const listener of this.listeners) listener(ref)
  }
}
