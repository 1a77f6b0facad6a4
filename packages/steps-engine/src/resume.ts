import { acceptResume } from '@greenroom/agent-steps'
import type { RunStore, StepEngine } from '@greenroom/studio-types'
import { isStudioError } from '@greenroom/studio-types/views'
import type { Catalog } from './catalog.ts'
import type { Snapshot } from './run/snapshot.ts'
import { restoreInput } from './run/stowed-join.ts'
import type { Supervisor } from './supervisor.ts'

type From = NonNullable<Parameters<StepEngine['resume']>[1]>

/** Sets a failed or paused run going again. `conflict` if something else happens to it first. */
export async function resume(
  runId: string,
  { fromStepName, fromStepInput }: From,
  { supervisor, catalog, runs }: { supervisor: Supervisor; catalog: Catalog; runs: RunStore },
): Promise<Snapshot> {
  for (;;) {
    const run = await restoreInput(runs, await supervisor.load(runId))
    const runner = catalog.require(run.record.targetId)
    // A signal that was kept for a missing step goes to whichever step is named in its place.
    const stepName = fromStepName ?? (run.signal && run.state.waiting?.resumeStep) ?? run.state.stepName
    const given = fromStepInput === undefined ? run.signal?.payload : fromStepInput
    const state = await acceptResume(runner, run.state, { fromStepName: stepName, fromStepInput: given })
    try {
      return await supervisor.take(run, { facts: [{ type: 'step_wake', cause: 'resume' }], state })
    } catch (error) {
      // An engine that finds the step still missing takes the run and leaves it as it was.
      const latest = isStudioError(error, 'conflict') ? await supervisor.load(runId) : undefined
      if (latest?.record.lastSeq !== run.record.lastSeq || latest.fence === run.fence) throw error
    }
  }
}
