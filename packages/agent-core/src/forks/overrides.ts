import type { RunOptions } from '@greenroom/studio-types'
import type { Agent, AgentConfig } from '../agent/agent.ts'
import type { AgentMemory } from '../memory/run-memory.ts'

const NO_STORE: AgentMemory['store'] = { load: async () => [], append: async () => {}, clear: async () => {} }

/** The same agent under another config. Unlike a new one, it shares the tools and MCP connections. */
export function reconfigured(agent: Agent, changes: Partial<AgentConfig>): Agent {
  return Object.assign(Object.create(agent), { config: { ...agent.config, ...changes } })
}

/** The agent as a run in a forked session wants it. */
export function withOverrides(agent: Agent, options: RunOptions = {}): Agent {
  const { instructions, instructionsWith, memory } = agent.config
  const own = options.instructions
  const detached = memory && options.inFork
  if (own === undefined && !detached) return agent
  const changed = reconfigured(agent, {
    instructions: own ?? instructions,
    memory: detached ? { ...memory, store: NO_STORE } : memory,
  })
  // Read for each model call, since what surrounds them can change within a run.
  if (own !== undefined && instructionsWith)
    Object.defineProperty(changed.config, 'instructions', { get: () => instructionsWith(own) })
  return changed
}
