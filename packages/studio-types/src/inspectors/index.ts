import { defineRoutes } from '../http/route.ts'
import { StudioAgentModelsSummary } from '../models/config.ts'

export * from '../models/config.ts'

export const inspectorRoutes = defineRoutes({
  listAgentModels: {
    method: 'GET',
    path: '/agents/:agentId/models',
    summary: 'List the models that an agent may use',
    response: StudioAgentModelsSummary,
  },
})
export * from './store.ts'
