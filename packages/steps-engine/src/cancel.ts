import { cancelRun } from '@greenroom/agent-steps'
import { isActive, StudioError } from '@greenroom/studio-types/views'
import type { StepEngineOptions } from './options.ts'
import type { Snapshot } from './run/snapshot.ts'
import { ignoreConflict, type Supervisor } from './supervisor.ts'

/** Cancels a run, wherever it is at work, and then everything it launched. */
export async function cancel(
  runId: string,
  supervisor: Supervisor,
  options: StepEngineOptions,
): Promise<Snapshot> {
  const { stores, agentHost } = options
  let cancelled: Snapshot | undefined
  while (!cancelled) {
    let run = await supervisor.load(runId)
    if (run.state.status === 'running') {
      // Fences the owner out first, or a quick run would always have moved on since it was read.
      await stores.runs.claim({ runId, from: ['running'], lease: supervisor.lease() })
      supervisor.work.get(runId)?.drop(new Error('The run was cancelled'))
      run = await supervisor.load(runId)
    }
    const { status } = run.state
    if (status === 'cancelled') cancelled = run
    else if (!isActive(status)) throw new StudioError('conflict', `Run ${runId} has already ${status}.`)
    else
      cancelled = await supervisor.take(run, { facts: [], state: cancelRun(run.state) }).catch(ignoreConflict)
  }

  let cursor: string | undefined
  do {
    const page = await stores.runs.list({
      parentId: runId,
      statuses: ['running', 'paused'],
      limit: 100,
      cursor,
    })
    const stops = page.items.map(({ id, kind }) =>
      kind === 'steps' ? cancel(id, supervisor, options) : agentHost?.cancel(id),
    )
    await Promise.all(stops.map((stop) => stop?.catch(ignoreConflict)))
    cursor = page.nextCursor
  } while (cursor)
  return cancelled
}
