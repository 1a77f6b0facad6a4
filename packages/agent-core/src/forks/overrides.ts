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
  const { instructions, memory } = agent.config
  const detached = memory && options.inFork
  if (options.instructions === undefined && !detached) return agent
  return reconfigured(agent, {
    instructions: options.instructions ?? instructions,
    memory: detached ? { ...memory, store: NO_STORE } : memory,
  })
}
