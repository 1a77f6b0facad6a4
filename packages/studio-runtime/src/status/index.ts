import type {
  StudioCapabilities,
  StudioConfig,
  StudioStatusSummary,
  statusRoutes,
} from '@greenroom/studio-types'
import { agentConfigs } from '../agents/index.ts'
import type { Api, Feature, RuntimeContext } from '../feature.ts'
import type { Observers } from './observers.ts'

export interface StatusFeature {
  api: Api<Omit<typeof statusRoutes, 'getOpenApi'>>
  config(): StudioConfig
  showWarning(message: string | undefined): void
}

/** Reports on the other features. */
export function createStatusFeature(
  context: RuntimeContext,
  features: Feature<object>[],
  observers: Observers,
): StatusFeature {
  const { stores, options } = context
  const { id = 'greenroom', name, description, version } = options
  const runner = { id, name, version }
  let warning: string | undefined

  const capabilities = (): StudioCapabilities =>
    Object.assign(
      { observability: { enabled: true }, status: { enabled: true } },
      ...features.map((feature) => feature.capabilities?.()),
    )

  function config(): StudioConfig {
    const agents = agentConfigs(context)
    const quickPrompts = Object.fromEntries(agents.map((agent) => [agent.id, agent.quickPrompts]))
    const base = {
      ...runner,
      description,
      agents,
      pipelines: [],
      evals: [],
      chat: { quickPrompts },
      capabilities: capabilities(),
      unsupportedCapabilities: [],
      warning,
    }
    return Object.assign(base, ...features.map((feature) => feature.config?.()))
  }

  async function getStatus(): Promise<StudioStatusSummary> {
    const { sessions = 0, ...runs } = await stores.counts()
    const traces = Object.values(runs).reduce((sum, count) => sum + count, 0)
    const storage = { sessions: stores.kind, traces: stores.kind }
    const counts = {
      agents: context.agents.size,
      pipelines: 0,
      sessions,
      traces,
      pipelineRuns: runs.pipeline ?? 0,
    }
    for (const feature of features) {
      const status = feature.status?.()
      Object.assign(storage, status?.storage)
      Object.assign(counts, status?.counts)
    }
    return { runner, storage, counts, capabilities: capabilities(), generatedAt: new Date().toISOString() }
  }

  return {
    config,
    showWarning(message) {
      warning = message
      observers.noteConfig()
    },
    api: {
      getHealth: () => ({ status: 'ok', runner }),
      getConfig: config,
      getStatus,
      observe: ({ type }) => observers.open(type),
    },
  }
}
