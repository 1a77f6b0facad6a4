import { setTimeout as sleep } from 'node:timers/promises'
import type { RunStore, StepEngine, StepRun } from '@greenroom/studio-types'

const LOOK_EVERY_MS = 250

/** Waits until a run ends or cannot go on by itself. Also ends, with the run as it stands, on an abort. */
export async function waitUnattended(
  engine: StepEngine,
  runs: RunStore,
  runId: string,
  signal: AbortSignal,
): Promise<StepRun> {
  /** Whether the run, or the job that it waits for, needs a signal from outside or a person's answer. */
  async function isBlocked({ waiting, error }: StepRun): Promise<boolean> {
    if (!waiting) return false
    // A run that holds its signal is about to go on, unless an error says why it cannot.
    if (waiting.signalled) return error !== undefined
    const job = waiting.isJob ? await runs.get(waiting.correlationId) : undefined
    if (job?.kind !== 'steps') return true
    if (job.status === 'paused') return isBlocked(await engine.get(job.id))
    const { items } = await runs.list({ parentId: job.id, kind: 'agent', statuses: ['paused'], limit: 1 })
    return items.length > 0
  }

  const first = await engine.wait(runId, { signal }).catch(() => engine.get(runId))
  if (first.status !== 'paused' || (await isBlocked(first))) return first

  // A job may come to need someone at any time, and its parent's row does not change when it does.
  const ended = engine.wait(runId, { until: 'ended', signal }).catch(() => engine.get(runId))
  // When the run is given up, nobody awaits this.
  ended.catch(() => {})
  for (;;) {
    const last = await Promise.race([ended, sleep(LOOK_EVERY_MS, undefined, { ref: false })])
    if (last) return last
    const run = await engine.get(runId)
    if (await isBlocked(run)) return run
  }
}
