import { isStudioError } from '@greenroom/studio-types/views'
import { ApplicationFailure, Context } from '@temporalio/activity'
import type { TemporalSupervisor } from './temporal-supervisor.ts'
import type { Activities } from './workflow/protocol.ts'

/** About five minutes of retries, in which a worker that has the run's database may take the activity. */
const MAX_TRIES_WITHOUT_RUN = 20

export function createActivities(
  supervisor: () => TemporalSupervisor,
  onError: (error: unknown) => void,
): Activities {
  async function heartbeating<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const context = Context.current()
    const { heartbeatTimeoutMs = 0, attempt } = context.info
    const heartbeat = setInterval(() => context.heartbeat(), heartbeatTimeoutMs / 4)
    try {
      return await work(context.cancellationSignal)
    } catch (error) {
      if (!context.cancellationSignal.aborted) onError(error)
      // The run was deleted, or its agent retired. Should the agent come back, the run gets a new workflow.
      const isGone = isStudioError(error, 'not_found') && attempt >= MAX_TRIES_WITHOUT_RUN
      throw isGone ? ApplicationFailure.fromError(error, { nonRetryable: true }) : error
    } finally {
      clearInterval(heartbeat)
    }
  }

  return {
    advance: (progress) => heartbeating((signal) => supervisor().advance(progress, signal)),
    cancel: (runId) => heartbeating(() => supervisor().cancel(runId)),
  }
}
