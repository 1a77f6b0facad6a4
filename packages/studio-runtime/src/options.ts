import type { StudioStores } from '@greenroom/studio-types'
import type { AgentTarget } from './agents/agent-registry.ts'
import type { EvalOptions } from './evals/index.ts'
import type { GatewayFactory } from './gateway.ts'
import type { InspectorOptions } from './inspectors/index.ts'
import type { PipelineOptions, PipelineTarget } from './pipelines/index.ts'
import type { StepOptions, StepTarget } from './steps/index.ts'

export type StudioTarget = AgentTarget | PipelineTarget | StepTarget

/** The part of pino that the runtime uses. */
export interface Logger {
  warn(fields: object, message: string): void
  error(fields: object, message: string): void
}

export interface RuntimeOptions extends InspectorOptions, PipelineOptions, EvalOptions, StepOptions {
  stores: StudioStores
  /** Defaults to `greenroom`. */
  id?: string
  name?: string
  description?: string
  version?: string
  /** By agent id, prompts that the Playground offers. */
  quickPrompts?: Record<string, string[]>
  /** From `@greenroom/studio-gateway`. Without it, the `/v1` routes give `unsupported_capability`. */
  gateway?: GatewayFactory
  logger?: Logger
  /** How long `close` lets runs finish before it interrupts them. Defaults to 8 seconds. */
  drainMs?: number
}
