import type { inspectorRoutes } from '@greenroom/studio-types'
import type { Feature, RuntimeContext } from '../feature.ts'

export type InspectorOptions = object

export function createInspectorFeature({ agents }: RuntimeContext): Feature<typeof inspectorRoutes> {
  return { api: { listAgentModels: ({ agentId }) => ({ agentId: agents.get(agentId).id, models: [] }) } }
}
