import { type Agent, isAgent, type Tool } from '@greenroom/agent-core'
import { isRecord, type JsonObject, notFound } from '@greenroom/studio-types'

/** An agent under an id and a description of Studio's own. */
export interface StudioAgent {
  id: string
  agent: Agent
  name?: string
  description?: string
  quickPrompts?: string[]
  metadata?: JsonObject
}

export type AgentTarget = Agent | StudioAgent

export function isAgentTarget(target: unknown): target is AgentTarget {
  return isAgent(target) || (isRecord(target) && isAgent(target.agent))
}

/** A taken id gets `-2`, `-3` and so on. */
export function freeId(id: string, taken: { has(id: string): boolean }): string {
  let free = id
  for (let suffix = 2; taken.has(free); suffix++) free = `${id}-${suffix}`
  return free
}

export class AgentRegistry implements Iterable<StudioAgent> {
  readonly #agents = new Map<string, StudioAgent>()
  /** Agents that run only inside other targets, such as the stages of a pipeline. */
  readonly embedded: Set<Agent> = new Set()

  get size(): number {
    return this.#agents.size
  }

  add(target: AgentTarget): StudioAgent {
    const given = isAgent(target) ? { id: target.id, agent: target } : target
    const { name, description } = given.agent.config
    const entry = { name, description, ...given, id: freeId(given.id, this.#agents) }
    this.#agents.set(entry.id, entry)
    return entry
  }

  /** Throws `not_found`. */
  get(agentId: string): StudioAgent {
    const entry = this.#agents.get(agentId)
    if (!entry) throw notFound('agent', agentId)
    return entry
  }

  /** Looks through sub-agents and embedded agents too. */
  findTool(agentId: string, toolName: string): Tool | undefined {
    const registered = this.#agents.get(agentId)?.agent.tools.get(toolName)
    if (registered) return registered
    const reachable = new Set([...[...this].map(({ agent }) => agent), ...this.embedded])
    for (const agent of reachable) {
      if (agent.id === agentId && agent.tools.get(toolName)) return agent.tools.get(toolName)
      for (const tool of agent.tools) if (tool.agent) reachable.add(tool.agent)
    }
    return undefined
  }

  [Symbol.iterator](): Iterator<StudioAgent> {
    return this.#agents.values()
  }
}
