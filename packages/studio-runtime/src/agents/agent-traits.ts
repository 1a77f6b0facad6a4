import type { Agent } from '@greenroom/agent-core'

export type AgentTraits = {
  staticContextCount: number
  dynamicContextCount: number
  dynamicToolCount: number
  approvalToolCount: number
  observerCount: number
  hasHook: boolean
  hasOutputSchema: boolean
  hasOwnLoop?: true
  defaultMaxTurns: number
}

/** What both an agent's `metadata` and its runtime summary say of it. No MCP server is asked. */
export function agentTraits(agent: Agent): AgentTraits {
  const { config } = agent
  const tools = agent.allTools()
  return {
    staticContextCount: config.documents.length,
    dynamicContextCount: config.dynamicContext.length,
    dynamicToolCount: tools.length - agent.tools.size,
    approvalToolCount: tools.filter(({ approval }) => approval).length,
    observerCount: config.observers.length,
    hasHook: config.hooks.length > 0,
    hasOutputSchema: config.outputSchema !== undefined,
    ...(config.loop && { hasOwnLoop: true }),
    defaultMaxTurns: config.maxTurns,
  }
}
