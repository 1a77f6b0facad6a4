import type { Fence } from '@greenroom/agent-nocode'
import type { RuntimeContext } from '@greenroom/studio-runtime'
import type { AgentRef } from '@greenroom/studio-types'
import type { GatewayOptions } from '../options.ts'

export interface ControlContext {
  runtime: RuntimeContext
  options: GatewayOptions
  fence: Fence
  isCoded(agent: AgentRef): boolean
  /** Whether an agent in code, or an outside app, has the name. */
  isTaken(agent: AgentRef): boolean
  /** Awaited after each commit that changes an agent or its settings, before the answer. */
  onChange(agent: AgentRef): Promise<void>
}
