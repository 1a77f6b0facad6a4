import type { AgentExecutionContext } from '../authoring/context.ts'
import type { AgentDefinition } from '../authoring/define-agent.ts'
import type { StepDirective } from '../authoring/define-step.ts'
import type { NextStepDirective } from '../authoring/directives.ts'
import { describeIssues, NonRetryableError, StepInputValidationError } from '../errors/non-retryable.ts'
import { UnknownStepError } from '../errors/run-errors.ts'
import { copyJson, ownValue, toPayload } from '../json.ts'
import { MANIFEST_PROTOCOL } from '../manifest/manifest.ts'
import type { StepRequest } from '../run/step-request.ts'
import { encodeShared } from '../shared/quota.ts'
import { directiveSchema, type StepCompletionPayload, thrownCompletion } from './completion.ts'
import { type AttemptEnvironment, StepContext } from './step-context.ts'

/**
 * Runs one attempt at one step and reports it as plain JSON. It never rejects. When the signal aborts it
 * reports at once, with the logs so far, whether or not the step's code stops.
 */
export async function runStep(
  agent: AgentDefinition,
  request: StepRequest,
  environment: AttemptEnvironment = {},
): Promise<StepCompletionPayload> {
  const { correlationId, stepName } = request
  const ctx = new StepContext(request, environment)
  let completion: StepCompletionPayload
  try {
    const returned = await untilAborted(ctx.signal, () => callStep(agent, request, ctx))
    const result = toResult(stepName, returned)
    completion = { protocol: MANIFEST_PROTOCOL, correlationId, outcome: 'result', result }
  } catch (error) {
    completion = thrownCompletion(correlationId, error)
  }

  try {
    // Checked again because a step can change an object after it has set it.
    const shared = encodeShared(ctx.shared.snapshot(), { stepName, phase: 'step_completion' })
    if (shared !== JSON.stringify(request.shared)) completion.shared = JSON.parse(shared)
  } catch (error) {
    completion = thrownCompletion(correlationId, error)
  }
  const logs = ctx.logger.entries()
  if (logs.length > 0) completion.logs = logs
  return completion
}

async function callStep(agent: AgentDefinition, request: StepRequest, ctx: AgentExecutionContext) {
  const step = ownValue(agent.steps, request.stepName)
  if (!step) throw new UnknownStepError(request.stepName)
  const input = copyJson(request.input)
  if (!step.inputSchema) return step.run(input, ctx)
  const parsed = await step.inputSchema.safeParseAsync(input)
  if (!parsed.success) throw new StepInputValidationError(step.name, parsed.error.issues)
  return step.run(parsed.data, ctx)
}

function untilAborted<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted()
    const abort = () => reject(signal.reason)
    signal.addEventListener('abort', abort)
    work()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', abort))
  })
}

/** Splits what a step returned into its directive and its output. */
function toResult(
  stepName: string,
  returned: StepDirective,
): { directive: NextStepDirective; output?: unknown } {
  const { data: directive, error } = directiveSchema.safeParse(returned)
  if (error) {
    throw new NonRetryableError(
      `Step "${stepName}" must return goto, terminate, fail, retry or pauseUntilSignal: ` +
        describeIssues(error.issues),
    )
  }
  // The next step takes the output when the directive has no input, so the payload travels once.
  if (directive.kind === 'continue') directive.input = undefined
  const output = toPayload(
    outputOf(returned),
    (reason) => new NonRetryableError(`The output of step "${stepName}" ${reason}`),
  )
  return { directive, output }
}

function outputOf(directive: StepDirective): unknown {
  if (directive.kind === 'continue') return directive.input
  return directive.kind === 'retry' ? undefined : directive.output
}
