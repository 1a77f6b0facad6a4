import type { AgentDefinition } from '../authoring/define-agent.ts'
import type { JobHost } from '../capabilities/jobs.ts'
import { describeIssues, type InputIssue, NonRetryableError } from '../errors/non-retryable.ts'
import { DispatchDeadlineExceededError, StaleDispatchCompletionError } from '../errors/run-errors.ts'
import { copyJson, ownValue } from '../json.ts'
import { buildManifest } from '../manifest/build-manifest.ts'
import { assertValidGraph } from '../manifest/graph.ts'
import type { AgentManifest } from '../manifest/manifest.ts'
import type { StepRequest } from '../run/step-request.ts'
import {
  type StepCompletionPayload,
  serializeStepCompletionError,
  stepCompletionPayloadSchema,
  thrownCompletion,
} from './completion.ts'
import { runStep } from './run-step.ts'
import type { AttemptEnvironment } from './step-context.ts'

/** An agent as an engine sees it. What goes in and comes out is JSON, so its code can be anywhere. */
export interface StepRunner {
  manifest: AgentManifest
  /** What the step's schema has against `input`, if anything. The step does not run. */
  checkInput(stepName: string, input: unknown): Promise<InputIssue[]>
  /** Resolves to a completion, which the engine validates. */
  run(request: StepRequest, environment?: AttemptEnvironment): Promise<unknown>
}

/** Runs an agent's steps in this process. Throws if its graph is not valid. */
export function createStepRunner(agent: AgentDefinition): StepRunner {
  const manifest = buildManifest(agent)
  assertValidGraph(manifest)
  return {
    manifest,
    async checkInput(stepName, input) {
      try {
        const parsed = await ownValue(agent.steps, stepName)?.inputSchema?.safeParseAsync(copyJson(input))
        return parsed?.error?.issues.map(({ path, message }) => ({ path, message })) ?? []
      } catch (error) {
        // zod lets through whatever a transform or a refinement throws.
        return [{ path: [], message: serializeStepCompletionError(error).message }]
      }
    },
    run: (request, environment) => runStep(agent, request, environment),
  }
}

export interface Dispatch {
  /** Never rejects: a runner that fails, hangs or answers nonsense counts as a step that threw. */
  completion: Promise<StepCompletionPayload>
  abort(reason: Error): void
}

/** Hands an attempt to a runner and holds it to its deadline. */
export function dispatchStep(runner: StepRunner, request: StepRequest, host?: JobHost): Dispatch {
  const { correlationId, stepName, deadlineAt } = request
  const controller = new AbortController()
  const { promise: completion, resolve } = Promise.withResolvers<StepCompletionPayload>()
  function settle(result: StepCompletionPayload): void {
    // Node then keeps its list of such timers, which it would otherwise build again for each step.
    clearTimeout(deadline.unref())
    resolve(result)
  }
  const abort = (reason: Error) => {
    controller.abort(reason)
    // A runner in this process answers the abort first, and its answer has the logs.
    setTimeout(() => settle(thrownCompletion(correlationId, reason)))
  }
  const deadline = setTimeout(
    () => abort(new DispatchDeadlineExceededError(stepName, new Date(deadlineAt))),
    deadlineAt - Date.now(),
  )
  const ask = async () =>
    readCompletion(request, await runner.run(request, { signal: controller.signal, host }))
  ask().then(settle, (error) => settle(thrownCompletion(correlationId, error)))
  return { completion, abort }
}

function readCompletion(request: StepRequest, answer: unknown): StepCompletionPayload {
  const { data, error } = stepCompletionPayloadSchema.safeParse(answer)
  if (error)
    throw new NonRetryableError(`The runner's completion is not valid: ${describeIssues(error.issues)}`)
  if (data.correlationId !== request.correlationId) {
    throw new StaleDispatchCompletionError(request.executionId, data.correlationId)
  }
  return data
}
