import { RunKind } from '@greenroom/studio-types'
import { isFenced } from './live-run.ts'
import type { Supervisor } from './supervisor.ts'

const RUNS_PER_SWEEP = 200
/** How long a paused run that cannot go on here is left alone. Its agent may be added meanwhile. */
const RETRY_REFUSED_MS = 5000

// Step agents are recovered by their engine.
const kinds = RunKind.enum.filter((kind) => kind !== 'steps')

/** Gives a task that takes up runs whose owner has died, or whose pause is due. */
export function createSweep(supervisor: Supervisor): () => Promise<void> {
  const { runs, leaseMs } = supervisor.stores
  /** When each was last tried. They stay due for a process that has their agent, so a sweep looks past them. */
  let refused = new Map<string, number>()
  let trustsLeasesFrom = 0

  async function wake(runId: string): Promise<void> {
    refused.set(runId, performance.now())
    if ((await supervisor.wake(runId)) !== 'refused') refused.delete(runId)
  }

  async function readDue(): ReturnType<typeof runs.due> {
    const askedAt = performance.now()
    try {
      return await runs.due({ kinds, now: Date.now(), limit: RUNS_PER_SWEEP + refused.size })
    } finally {
      // While the database was away nobody could renew a lease, so owners get the time to do it now.
      if (performance.now() - askedAt > leaseMs / 3) trustsLeasesFrom = performance.now() + leaseMs / 3
    }
  }

  return async () => {
    if (supervisor.state !== 'open') return
    const due = await readDue()
    const now = performance.now()
    const idsOf = (wanted: string): string[] => due.flatMap(({ id, status }) => (status === wanted ? id : []))
    const abandoned = new Set([
      ...supervisor.unwritten.keys(),
      ...(now >= trustsLeasesFrom ? idsOf('running') : []),
    ])
    const paused = new Set(idsOf('paused'))
    refused = new Map([...refused].filter(([id]) => paused.has(id)))
    const triedAt = (id: string): number => refused.get(id) ?? -RETRY_REFUSED_MS
    const wakeable = [...paused]
      .filter((id) => now - triedAt(id) >= RETRY_REFUSED_MS)
      .sort((a, b) => triedAt(a) - triedAt(b))
    const tasks = [
      ...[...abandoned].map((id) => supervisor.recover(id)),
      ...wakeable.slice(0, RUNS_PER_SWEEP).map(wake),
    ]
    await Promise.all(tasks.map((task) => task.catch((error) => isFenced(error) || supervisor.report(error))))
  }
}
