import { type Agent, type AnyAgent, isAnyAgent, type Tool, toAgent } from '@greenroom/agent-core'
import { isRecord, type JsonObject, notFound, type RunRecord } from '@greenroom/studio-types'
import { ModelRegistry } from './model-registry.ts'

/** An agent under an id and a description of Studio's own. */
export interface StudioAgent {
  id: string
  agent: Agent
  name?: string
  description?: string
  quickPrompts?: string[]
  metadata?: JsonObject
}

export type AgentTarget = AnyAgent | (Omit<StudioAgent, 'agent'> & { agent: AnyAgent })

export function isAgentTarget(target: unknown): target is AgentTarget {
  return isAnyAgent(target) || (isRecord(target) && isAnyAgent(target.agent))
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
  /** The models that they may use. The agent feature sets it from Studio's options. */
  models: ModelRegistry = new ModelRegistry()

  /** Set by the gateway. Gives the agent that takes a stored run on, where that is not the registered one. */
  standIn: ((run: RunRecord) => Promise<Agent | undefined>) | undefined

  get size(): number {
    return this.#agents.size
  }

  add(target: AgentTarget): StudioAgent {
    const given = isAnyAgent(target) ? { id: undefined, agent: target } : target
    const agent = toAgent(given.agent)
    const { name, description } = agent.config
    const entry = { name, description, ...given, agent, id: freeId(given.id ?? agent.id, this.#agents) }
    this.#agents.set(entry.id, entry)
    return entry
  }

  has(agentId: string): boolean {
    return this.#agents.has(agentId)
  }

  /** Takes the place of any agent of that id. Runs under way keep the agent that they have. */
  set(entry: StudioAgent): void {
    this.#agents.set(entry.id, entry)
  }

  delete(agentId: string): void {
    this.#agents.delete(agentId)
  }

  /** Throws `not_found`. */
  get(agentId: string): StudioAgent {
    const entry = this.#agents.get(agentId)
    if (!entry) throw notFound('agent', agentId)
    return entry
  }

  /** Every agent that can run: the registered ones, their sub-agents and the embedded ones. */
  reachable(): Set<Agent> {
    const reachable = new Set([...[...this].map(({ agent }) => agent), ...this.embedded])
    for (const agent of reachable)
      for (const tool of agent.allTools()) if (tool.agent) reachable.add(tool.agent)
    return reachable
  }

  /** A static or dynamic tool of any reachable agent. */
  findTools(agentId: string, toolName: string): Tool[] {
    const registered = this.#agents.get(agentId)?.agent
    return [...this.reachable()].flatMap(
      (agent) => ((agent === registered || agent.id === agentId) && agent.findTool(toolName)) || [],
    )
  }

  [Symbol.iterator](): Iterator<StudioAgent> {
    return this.#agents.values()
  }
}
