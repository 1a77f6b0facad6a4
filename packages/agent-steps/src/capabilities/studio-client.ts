import { NonRetryableError } from '../errors/non-retryable.ts'
import {
  CODING_CAPABILITY,
  CODING_RESULT_SIGNAL,
  type CodingResultPayload,
  type CodingTask,
  toCodingResult,
} from './coding.ts'
import type { Capability } from './define-capability.ts'
import {
  AGENT_RESULT_SIGNAL,
  type JobHandle,
  type JobHost,
  type JobRequest,
  type JobResult,
  type Signal,
} from './jobs.ts'

export interface LaunchOptions {
  /**
   * Names the job within its step, so that a retry finds it again. Launches are otherwise told apart by
   * their order, which is enough unless that order can change from one attempt to the next.
   */
  key?: string
}

/** The launch itself can be waited on: `await launch(…).wait()`. */
export type Launch<Result, ResultSignal extends string> = Promise<JobHandle<Result, ResultSignal>> &
  Pick<JobHandle<Result>, 'wait'>

export interface StudioClient {
  models: {
    coding: {
      launch(
        task: CodingTask,
        options?: LaunchOptions,
      ): Launch<CodingResultPayload, typeof CODING_RESULT_SIGNAL>
    }
  }
  agents: {
    /** Starts any registered agent or step agent. */
    launch(
      id: string,
      input?: unknown,
      options?: LaunchOptions,
    ): Launch<JobResult, typeof AGENT_RESULT_SIGNAL>
  }
  /** Starts a job of one of your own capabilities. */
  launch<Input, Output, ResultSignal extends string, Accepts>(
    capability: Capability<Input, Output, ResultSignal, Accepts>,
    input: NoInfer<Accepts>,
    options?: LaunchOptions,
  ): Launch<JobResult<Output>, ResultSignal>
  /** Sends a signal. From a step it counts once, however often the step is retried. */
  signal(signal: Signal): Promise<{ matched: number }>
}

/** The attempt on whose behalf a client acts. */
export interface AttemptScope {
  executionId: string
  organizationId: string | null
  tenantId: string | null
  idempotencyKey: string
  signal: AbortSignal
}

export function createStudioClient(jobHost: JobHost | undefined, scope?: AttemptScope): StudioClient {
  const calls = new Map<string, number>()

  /** The same for the nth call about a subject in every attempt at a step. */
  function keyFor(subject: string, given: string | undefined): string | undefined {
    if (!scope) return given
    if (given !== undefined) return `${scope.idempotencyKey}:${subject}=${given}`
    const nth = calls.get(subject) ?? 0
    calls.set(subject, nth + 1)
    return `${scope.idempotencyKey}:${subject}#${nth}`
  }

  function host(): JobHost {
    if (!jobHost) throw new NonRetryableError('ctx.studio is not available: this step runner has no host')
    scope?.signal.throwIfAborted()
    return jobHost
  }

  function launch<Result, ResultSignal extends string>(
    job: JobRequest & { resultSignal: ResultSignal },
    options: LaunchOptions | undefined,
    read: (result: JobResult) => Result,
  ): Launch<Result, ResultSignal> {
    const start = async (): Promise<JobHandle<Result, ResultSignal>> => {
      const key = keyFor(`${job.kind}:${job.name}`, options?.key)
      const runId = await host().launch({
        ...job,
        key,
        parentRunId: scope?.executionId,
        organizationId: scope?.organizationId ?? undefined,
        tenantId: scope?.tenantId ?? undefined,
      })
      return {
        runId,
        dispatch: { correlationId: runId, resultSignal: job.resultSignal },
        status: async () => host().status(runId),
        wait: async (wait) => read(await host().wait(runId, { signal: scope?.signal, ...wait })),
      }
    }
    const started = start()
    const wait: JobHandle<Result>['wait'] = async (options) => (await started).wait(options)
    return Object.assign(started, { wait })
  }

  return {
    models: {
      coding: {
        launch: (input, options) =>
          launch(
            { kind: 'capability', name: CODING_CAPABILITY, input, resultSignal: CODING_RESULT_SIGNAL },
            options,
            toCodingResult,
          ),
      },
    },
    agents: {
      launch: (name, input, options) =>
        launch(
          { kind: 'agent', name, input, resultSignal: AGENT_RESULT_SIGNAL },
          options,
          (result) => result,
        ),
    },
    launch: <Input, Output, ResultSignal extends string, Accepts>(
      { name, signal }: Capability<Input, Output, ResultSignal, Accepts>,
      input: Accepts,
      options?: LaunchOptions,
    ) =>
      launch(
        { kind: 'capability', name, input, resultSignal: signal },
        options,
        // The output is what the capability's own `run` returned.
        (result) => result as JobResult<Output>,
      ),
    signal: async (signal) => host().signal({ ...signal, id: signal.id ?? keyFor('signal', undefined) }),
  }
}
