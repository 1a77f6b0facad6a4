import {
  CancellationScope,
  condition,
  continueAsNew,
  defineSignal,
  isCancellation,
  proxyActivities,
  setHandler,
  workflowInfo,
} from '@temporalio/workflow'
import { decide } from './decide.ts'
import { type Activities, WAKE_SIGNAL, type WorkflowInput } from './protocol.ts'

/**
 * The one workflow, for every run of every step agent.
 *
 * Open workflows are replayed against this code after a deploy. A change to the commands that it issues needs
 * `patched`.
 */
export async function stepRun({ runId, decision, heartbeatTimeoutMs }: WorkflowInput): Promise<void> {
  const { advance, cancel } = proxyActivities<Activities>({
    // Longer than any step may take. The worker holds a step to its own deadline.
    startToCloseTimeout: '30 days',
    heartbeatTimeout: heartbeatTimeoutMs,
    // A step that throws is an outcome like any other. These retries are for a dead worker or database.
    retry: { initialInterval: '100 ms', maximumInterval: '30 s' },
  })
  let isWoken = false
  setHandler(defineSignal(WAKE_SIGNAL), () => {
    isWoken = true
  })

  try {
    // No signal is lost by continuing as new, because every execution begins by looking at the run.
    do {
      isWoken = false
      const summary = decision?.state.status === 'running' ? decision.state.stepName : decision?.state.status
      const report = await advance.executeWithOptions({ summary }, [{ runId, decision }])
      decision = report.kind === 'attempted' ? decide(report.outcome) : undefined
      if (report.kind === 'ended' && !isWoken) return
      if (report.kind !== 'waiting') continue
      await (report.forMs === undefined ? condition(() => isWoken) : condition(() => isWoken, report.forMs))
    } while (!workflowInfo().continueAsNewSuggested || CancellationScope.current().consideredCancelled)
  } catch (error) {
    if (isCancellation(error)) await CancellationScope.nonCancellable(() => cancel(runId))
    throw error
  }
  await continueAsNew<typeof stepRun>({ runId, decision, heartbeatTimeoutMs })
}
