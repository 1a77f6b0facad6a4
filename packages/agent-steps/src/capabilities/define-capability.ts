import type { ZodType } from 'zod/v4'
import type { AgentExecutionContext } from '../authoring/context.ts'
import { type AgentDefinition, defineAgent } from '../authoring/define-agent.ts'
import { defineStep, type Untyped } from '../authoring/define-step.ts'
import { terminate } from '../authoring/directives.ts'
import { MAX_STEP_TIMEOUT_MS, type RetryPolicy } from '../manifest/manifest.ts'

/** Long work that a step launches and then pauses on. */
export interface Capability<
  Input = Untyped,
  Output = unknown,
  Signal extends string = string,
  Accepts = Input,
> {
  name: string
  /** Fires with a `JobResult` when a job ends, however it ends. */
  signal: Signal
  description?: string
  inputSchema?: ZodType<Input, Accepts>
  /** The deadline of one attempt. Defaults to about 24 days. */
  timeoutMs?: number
  retry?: RetryPolicy
  /** Runs at least once, like a step. */
  run(input: Input, ctx: AgentExecutionContext): Promise<Output>
}

export function defineCapability<Input, Output, const Signal extends string, Accepts = Input>(
  capability: Capability<Input, Output, Signal, Accepts>,
): Capability<Input, Output, Signal, Accepts> {
  return capability
}

/** A job is a run of an agent with one step, and so is exactly as durable as any other run. */
export function capabilityAsAgent(capability: Capability): AgentDefinition {
  const { name, description, inputSchema, retry, timeoutMs = MAX_STEP_TIMEOUT_MS } = capability
  const run = defineStep({
    name: 'run',
    terminal: true,
    inputSchema,
    retry,
    timeoutMs,
    run: async (input, ctx) => terminate(await capability.run(input, ctx)),
  })
  return defineAgent({ name, description, entry: 'run', steps: { run } })
}
