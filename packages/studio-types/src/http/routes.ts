import { agentRoutes } from '../agents/routes.ts'
import { evalRoutes } from '../evals/routes.ts'
import { forkRoutes } from '../forks/routes.ts'
import { type GatewayRoutes, gatewayRoutes } from '../gateway/routes.ts'
import { inspectorRoutes } from '../inspectors/index.ts'
import { pauseRoutes } from '../pauses/routes.ts'
import { pipelineRoutes } from '../pipelines/routes.ts'
import { runRoutes } from '../runs/routes.ts'
import { sandboxRoutes } from '../sandboxes/routes.ts'
import { sessionRoutes } from '../sessions/routes.ts'
import { statusRoutes } from '../status/routes.ts'
import { stepRoutes } from '../steps/routes.ts'
import { traceRoutes } from '../traces/routes.ts'
import { uiStreamRoutes } from '../ui-stream/routes.ts'

export type Routes = typeof statusRoutes &
  typeof agentRoutes &
  typeof runRoutes &
  typeof sessionRoutes &
  typeof traceRoutes &
  typeof pauseRoutes &
  typeof sandboxRoutes &
  typeof stepRoutes &
  typeof evalRoutes &
  typeof pipelineRoutes &
  typeof forkRoutes &
  typeof uiStreamRoutes &
  typeof inspectorRoutes &
  GatewayRoutes

export const routes: Routes = {
  ...statusRoutes,
  ...agentRoutes,
  ...runRoutes,
  ...sessionRoutes,
  ...traceRoutes,
  ...pauseRoutes,
  ...sandboxRoutes,
  ...stepRoutes,
  ...evalRoutes,
  ...pipelineRoutes,
  ...forkRoutes,
  ...uiStreamRoutes,
  ...inspectorRoutes,
  ...gatewayRoutes,
}
