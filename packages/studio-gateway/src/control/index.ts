import type { CallResults, Fence } from '@greenroom/agent-nocode'
import type { Gateway, GatewayApi, RuntimeContext } from '@greenroom/studio-runtime'
import type {
  AgentRef,
  AgentSettings,
  CallDelivery,
  Definition,
  hostedAgentRoutes,
  orgRoutes,
  Place,
} from '@greenroom/studio-types'
import type { GatewayOptions } from '../options.ts'

export interface RunningAgent extends AgentRef {
  release: number
  definition: Definition
}

export interface ControlContext {
  runtime: RuntimeContext
  options: GatewayOptions
  fence: Fence
  /** Whether an agent in code, or an outside app, has the name. */
  isTaken(agent: AgentRef): boolean
  /** Awaited after each commit that changes an agent or its settings, before the answer. */
  onChange(agent: AgentRef): Promise<void>
}

/** All that the gateway stores but its calls. */
export interface Control extends Pick<Gateway, 'identify' | 'admit' | 'start' | 'close'> {
  api: GatewayApi<typeof hostedAgentRoutes & typeof orgRoutes>
  /** The newest release of every agent that is not stopped, or of that one. */
  running(only?: AgentRef): Promise<RunningAgent[]>
  /** Whether a no-code agent, stopped or not, has the name. */
  isHosted(agent: AgentRef): Promise<boolean>
  settings(agent: AgentRef): Promise<{ settings: AgentSettings; version: number }>
  secrets(place: Place): Promise<Record<string, string>>
  deliver(place: Place, results: CallResults): Promise<void>
  delivery(callId: string): Promise<CallDelivery | undefined>
}

export function createControl(_context: ControlContext): Control {
  throw new Error('Not built yet.')
}
