import type { agentRoutes, StudioAgentConfig } from '@greenroom/studio-types'
import type { Feature, RuntimeContext } from '../feature.ts'
import type { StudioAgent } from './agent-registry.ts'
import { agentDriver, answerRun, launchAgent } from './agent-runs.ts'
import { agentTraits } from './agent-traits.ts'
import { ModelRegistry } from './model-registry.ts'

export function agentConfigs({ agents, options }: RuntimeContext): StudioAgentConfig[] {
  return [...agents].map((entry) => agentConfig(entry, options.quickPrompts))
}

function agentConfig(
  { id, name, description, quickPrompts, metadata, agent }: StudioAgent,
  prompts?: Record<string, string[]>,
): StudioAgentConfig {
  const configured = prompts && Object.hasOwn(prompts, id) ? prompts[id] : undefined
  return {
    id,
    name,
    description,
    quickPrompts: quickPrompts ?? configured ?? [],
    metadata: { ...agentTraits(agent), ...metadata },
  }
}

export function createAgentFeature(context: RuntimeContext): Feature<typeof agentRoutes> {
  const { agents } = context
  const hasOwnLoop = (id: string): boolean => agents.has(id) && agents.get(id).agent.config.loop !== undefined
  agents.models = new ModelRegistry(context.options.models, hasOwnLoop)
  context.supervisor.drivers.set('agent', agentDriver(context))
  return {
    capabilities: () => ({ agents: { enabled: true } }),
    api: {
      listAgents: () => ({ agents: agentConfigs(context) }),
      getAgent: ({ agentId }) => agentConfig(context.agents.get(agentId), context.options.quickPrompts),
      runAgent: async (request) => answerRun(await launchAgent(context, request), request),
    },
  }
}
