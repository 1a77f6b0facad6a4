import { setTimeout as sleep } from 'node:timers/promises'
import { RunKind } from '@greenroom/studio-types'
import { type Supervisor, takenOver } from './supervisor.ts'

const INTERVAL_MS = 500
const RUNS_PER_SWEEP = 200

/**
 * Renews this process's leases, and takes up runs whose owner has died or whose pause is due. The two
 * go on side by side, so that a long sweep cannot cost a lease. Gives a function that stops both.
 */
export function startUpkeep(supervisor: Supervisor): () => Promise<void> {
  const controller = new AbortController()
  const { signal } = controller
  async function repeat(task: (supervisor: Supervisor) => Promise<void>, intervalMs: number): Promise<void> {
    while (!signal.aborted) {
      await task(supervisor).catch((error) => supervisor.report(error))
      await sleep(intervalMs, undefined, { signal, ref: false }).catch(() => undefined)
    }
  }
  const loops = [repeat(renewLeases, supervisor.stores.leaseMs / 4), repeat(sweep, INTERVAL_MS)]
  return async () => {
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

async function sweep(supervisor: Supervisor): Promise<void> {
  if (supervisor.state !== 'open') return
  // Step agents are recovered by their engine.
  const kinds = RunKind.enum.filter((kind) => kind !== 'steps')
  const due = await supervisor.stores.runs.due({ kinds, now: Date.now(), limit: RUNS_PER_SWEEP })
  const abandoned = new Set([
    ...supervisor.unwritten.keys(),
    ...due.flatMap(({ id, status }) => (status === 'running' ? id : [])),
  ])
  const tasks = [
    ...[...abandoned].map((id) => supervisor.recover(id)),
    ...due.flatMap(({ id, status }) => (status === 'paused' ? supervisor.wake(id) : [])),
  ]
  await Promise.all(tasks.map((task) => task.catch((error) => supervisor.report(error))))
}
