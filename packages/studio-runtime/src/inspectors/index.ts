import type { inspectorRoutes, StudioCapabilities, StudioCapabilityConfig } from '@greenroom/studio-types'
import type { StudioModelConfig } from '../agents/model-registry.ts'
import type { Feature, RuntimeContext } from '../feature.ts'
import { createKnowledgeApi, hasKnowledge } from './knowledge.ts'
import { createMemoryApi } from './memory.ts'
import { createModelApi, modelsConfig } from './models.ts'
import { createOverviewApi, keepRollingUp } from './overview.ts'
import { toolDriver } from './tool-runs.ts'
import { createToolApi, mcpServersOf } from './tools.ts'

export type {
  ModelList,
  StudioAgentModelPolicy,
  StudioModelConfig,
  StudioModelProvider,
} from '../agents/model-registry.ts'

export interface InspectorOptions {
  /** Models that runs may use in place of an agent's own, and their prices. */
  models?: StudioModelConfig
}

const when = (enabled: boolean, reason: string): StudioCapabilityConfig =>
  enabled ? { enabled } : { enabled, reason }

export function createInspectorFeature(context: RuntimeContext): Feature<typeof inspectorRoutes> {
  const { agents, supervisor } = context
  supervisor.drivers.set('tool', toolDriver(context))
  let stopRollingUp: (() => Promise<void>) | undefined

  function capabilities(): StudioCapabilities {
    const all = [...agents].map(({ agent }) => agent)
    const hasMcp = all.some((agent) => mcpServersOf(agent).length > 0)
    return {
      tools: when(hasMcp || all.some((agent) => agent.allTools().length > 0), 'No agent has a tool.'),
      mcps: when(hasMcp, 'No agent has an MCP server.'),
      knowledge: when(all.some(hasKnowledge), 'No agent has context or dynamic tools.'),
      memory: { enabled: true },
    }
  }

  return {
    capabilities,
    config: () => ({ models: modelsConfig(agents.models) }),
    async start() {
      stopRollingUp = keepRollingUp(context)
    },
    async close() {
      const servers = new Set([...agents.reachable()].flatMap(mcpServersOf))
      await Promise.all([stopRollingUp?.(), ...[...servers].map((server) => server.close())])
    },
    api: {
      ...createModelApi(context),
      ...createToolApi(context),
      ...createKnowledgeApi(context),
      ...createMemoryApi(context),
      ...createOverviewApi(context),
    },
  }
}
