import type { Supervisor } from './supervisor.ts'

const OWNER_PATIENCE_MS = 1000

/**
 * The owner has the run's latest text, so it is the best one to cancel it. Gives `false` if it does not
 * answer, or the run ends some other way.
 */
export async function askOwnerToCancel(supervisor: Supervisor, runId: string): Promise<boolean> {
  const { peers, changes } = supervisor
  if (!peers.isReachable) return false
  const deadline = performance.now() + OWNER_PATIENCE_MS
  const unwatch = changes.watch(runId)
  peers.tell('cancel', runId)
  try {
    for (;;) {
      const left = deadline - performance.now()
      const change = changes.next(runId, Math.max(0, left))
      try {
        const { status } = await supervisor.get(runId)
        if (status !== 'running' || left <= 0) return status === 'cancelled'
        await change.arrived
      } finally {
        change.end()
      }
    }
  } finally {
    unwatch()
  }
}
