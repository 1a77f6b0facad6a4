import { createHash } from 'node:crypto'
import type { Agent } from '@greenroom/agent-core'
import {
  isRecord,
  SANDBOX_TOOL_METADATA,
  type SandboxSession,
  type StudioSandboxSummary,
} from '@greenroom/studio-types'
import type { AgentRegistry } from '../agents/agent-registry.ts'

export interface DiscoveredSandbox {
  session: SandboxSession
  summary: StudioSandboxSummary
}

/** Finds sessions through the tools that agents have at the moment of asking. No provider is searched. */
export class SandboxDiscovery {
  readonly #agents: AgentRegistry
  readonly #host: string
  readonly #refs = new WeakMap<SandboxSession, string>()
  readonly #usesOfName = new Map<string, number>()

  /** A `host` keeps its sandboxes' references apart from those of the same id on other hosts. */
  constructor(agents: AgentRegistry, host = '') {
    this.#host = host
    this.#agents = agents
  }

  /** Ordered by provider, then id. */
  scan(): DiscoveredSandbox[] {
    const users = new Map<SandboxSession, { agentIds: Set<string>; toolNames: Set<string> }>()
    for (const [agentId, agent] of reachableAgents(this.#agents)) {
      for (const tool of agent.allTools()) {
        const metadata: unknown = Reflect.get(tool, SANDBOX_TOOL_METADATA)
        if (!isRecord(metadata) || !isInspectable(metadata.session)) continue
        const entry = users.getOrInsert(metadata.session, { agentIds: new Set(), toolNames: new Set() })
        entry.agentIds.add(agentId)
        entry.toolNames.add(tool.name)
      }
    }

    return Array.from(users, ([session, { agentIds, toolNames }]): DiscoveredSandbox => {
      const summary: StudioSandboxSummary = {
        ref: this.#refOf(session),
        id: session.id,
        provider: session.provider,
        workdir: session.workdir,
        agentIds: [...agentIds].sort(),
        toolNames: [...toolNames].sort(),
        capabilities: {
          files: true,
          ports: Array.isArray(session.publishedPorts),
          processes: Boolean(session.listProcesses && session.readProcessLogs),
        },
      }
      return { session, summary }
    }).sort(
      ({ session: a }, { session: b }) => a.provider.localeCompare(b.provider) || a.id.localeCompare(b.id),
    )
  }

  /** Short whatever the id is, and the same after a restart if the id is. */
  #refOf(session: SandboxSession): string {
    const known = this.#refs.get(session)
    if (known) return known
    const identity = JSON.stringify([session.provider, session.id]) + this.#host
    const name = createHash('sha256').update(identity).digest('base64url').slice(0, 16)
    const uses = (this.#usesOfName.get(name) ?? 0) + 1
    const ref = uses === 1 ? name : `${name}.${uses}`
    this.#usesOfName.set(name, uses)
    this.#refs.set(session, ref)
    return ref
  }
}

/** The registered agents under Studio's ids, then pipeline stages and sub-agents under their own. */
function* reachableAgents(registry: AgentRegistry): Generator<[id: string, agent: Agent]> {
  const unregistered = registry.reachable()
  for (const { id, agent } of registry) {
    unregistered.delete(agent)
    yield [id, agent]
  }
  for (const agent of unregistered) yield [agent.id, agent]
}

function isInspectable(session: unknown): session is SandboxSession {
  return (
    isRecord(session) &&
    [session.id, session.provider, session.workdir].every((field) => typeof field === 'string') &&
    [session.listFiles, session.readFile].every((method) => typeof method === 'function')
  )
}
