import { hostedAgentRoutes } from './agent-routes.ts'
import { callRoutes } from './call-routes.ts'
import { orgRoutes } from './org-routes.ts'
import { phoneRoutes } from './phone-routes.ts'
import { simulationRoutes } from './simulation-routes.ts'

export type GatewayRoutes = typeof hostedAgentRoutes &
  typeof orgRoutes &
  typeof callRoutes &
  typeof phoneRoutes &
  typeof simulationRoutes

export const gatewayRoutes: GatewayRoutes = {
  ...hostedAgentRoutes,
  ...orgRoutes,
  ...callRoutes,
  ...phoneRoutes,
  ...simulationRoutes,
}
