import { repeat } from '../repeat.ts'
import { WATCH_RENEWAL_MS } from './changes.ts'
import { type Chore, type Supervisor, takenOver } from './supervisor.ts'
import { createSweep } from './sweep.ts'

const SWEEP_INTERVAL_MS = 500

/**
 * Listens to other processes, and repeats the chores. They go on side by side, so that a long sweep
 * cannot cost a lease. Gives a function that stops it all.
 */
export function startUpkeep(supervisor: Supervisor): () => Promise<void> {
  const stopListening = supervisor.peers.listen()
  const chores: Chore[] = [
    { intervalMs: supervisor.stores.leaseMs / 4, run: () => renewLeases(supervisor) },
    { intervalMs: SWEEP_INTERVAL_MS, run: createSweep(supervisor) },
    { intervalMs: WATCH_RENEWAL_MS, run: async () => supervisor.changes.renewWatches() },
    ...supervisor.chores,
  ]
  const stops = chores.map(({ run, intervalMs, finish }) => {
    const stop = repeat(run, intervalMs, (error) => supervisor.report(error), { atOnce: true })
    return () => stop().then(finish)
  })
  return async () => {
    stopListening()
    await Promise.all(stops.map((stop) => stop()))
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
