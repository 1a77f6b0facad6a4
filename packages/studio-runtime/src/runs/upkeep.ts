import { setTimeout as sleep } from 'node:timers/promises'
import { WATCH_RENEWAL_MS } from './changes.ts'
import { type Chore, type Supervisor, takenOver } from './supervisor.ts'
import { createSweep } from './sweep.ts'

const SWEEP_INTERVAL_MS = 500

/**
 * Listens to other processes, and repeats the chores. They go on side by side, so that a long sweep
 * cannot cost a lease. Gives a function that stops it all.
 */
export function startUpkeep(supervisor: Supervisor): () => Promise<void> {
  const controller = new AbortController()
  const { signal } = controller
  async function repeat({ run, intervalMs, finish }: Chore): Promise<void> {
    while (!signal.aborted) {
      // Counted from the start: a renewal that had to wait for the database is stale when it is stored.
      const pause = sleep(intervalMs, undefined, { signal, ref: false }).catch(() => undefined)
      await run().catch((error) => supervisor.report(error))
      await pause
    }
    await finish?.()
  }
  const stopListening = supervisor.peers.listen()
  const loops = [
    { intervalMs: supervisor.stores.leaseMs / 4, run: () => renewLeases(supervisor) },
    { intervalMs: SWEEP_INTERVAL_MS, run: createSweep(supervisor) },
    { intervalMs: WATCH_RENEWAL_MS, run: async () => supervisor.changes.renewWatches() },
    ...supervisor.chores,
  ].map(repeat)
  return async () => {
    stopListening()
    controller.abort()
    await Promise.all(loops)
  }
}

async function renewLeases(supervisor: Supervisor): Promise<void> {
  const runs = [...supervisor.live.values()].filter(({ isStored }) => isStored)
  if (!runs.length) return
  const held = new Set(
    await supervisor.stores.runs.renew(
      supervisor.lease(),
      runs.map(({ id }) => id),
    ),
  )
  for (const run of runs) {
    // A run that has just ended is not held either, and lets go by itself.
    if (!held.has(run.id) && run.journal.root.status === 'running') run.release({ error: takenOver() })
  }
}
