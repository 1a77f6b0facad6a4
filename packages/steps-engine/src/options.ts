import {
  assertValidLimits,
  type Capability,
  countFrom,
  MAX_STEP_TIMEOUT_MS,
  millisecondsFrom,
  type RunLimits,
  type StepRunner,
} from '@greenroom/agent-steps'
import type { AgentHost, StepAgentTarget, StudioStores } from '@greenroom/studio-types'

export const DEFAULT_POLL_MS = 500
export const DEFAULT_CONCURRENCY = 1000

export interface StepEngineSettings extends RunLimits {
  /** Your own capabilities. They are listed here so that their jobs can be taken up after a restart. */
  capabilities?: Capability[]
  /** The id of the agent, with sandbox tools, that does the work of `ctx.studio.models.coding`. */
  codingAgent?: string
  /** How often to look for runs that are due or that another process has moved. Defaults to 500. */
  pollMs?: number
  /** No more due runs are woken while this many are at work. Defaults to 1,000. */
  concurrency?: number
  /** How long `close` lets attempts finish before it aborts them. Defaults to 2,000. */
  closeGraceMs?: number
}

export interface StepEngineOptions extends StepEngineSettings {
  /** Definitions run in this process. A runner may run its steps anywhere. */
  agents: readonly (StepAgentTarget | StepRunner)[]
  stores: Pick<StudioStores, 'runs' | 'steps' | 'leaseMs'>
  /** Lets steps launch agents that are driven by a model. Studio provides one. */
  agentHost?: AgentHost
  /** Hears of failures that have no caller, such as a database that is down. Defaults to `console.error`. */
  onError?: (error: unknown) => void
}

export function assertValidSettings(settings: StepEngineSettings): void {
  assertValidLimits(settings, {
    // A wait of up to two polls gets a timer of its own.
    pollMs: millisecondsFrom(0, Math.floor(MAX_STEP_TIMEOUT_MS / 2)),
    concurrency: countFrom(0),
    closeGraceMs: millisecondsFrom(0),
  })
}
