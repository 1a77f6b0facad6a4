import type { StepWaitOptions } from '@greenroom/studio-types'
import { isActive, StudioError } from '@greenroom/studio-types/views'
import { isAtWork, type Snapshot } from './run/snapshot.ts'

type Watcher = (run: Snapshot | undefined) => void

/** Waits for runs. Commits made here are heard at once; those of other processes are polled for. */
export class Watchers {
  readonly #watchers = new Map<string, Set<Watcher>>()
  readonly #load: (runId: string) => Promise<Snapshot>
  readonly #pollMs: number
  #isClosed = false
  /** The run that the latest commit here left at work. A wait for it, as after each start, need not read it first. */
  #atWork: string | undefined

  constructor(load: (runId: string) => Promise<Snapshot>, pollMs: number) {
    this.#load = load
    this.#pollMs = pollMs
  }

  noteCommit(run: Snapshot): void {
    this.#atWork = isAtWork(run.state) ? run.record.id : undefined
    if (this.#atWork) return
    for (const watcher of this.#watchers.get(run.record.id) ?? []) watcher(run)
  }

  async wait(runId: string, { until = 'paused', timeoutMs, signal }: StepWaitOptions): Promise<Snapshot> {
    const deadline = Date.now() + (timeoutMs ?? Number.POSITIVE_INFINITY)
    // A paused run that holds a signal is about to go on, unless an error says why it cannot.
    const isSettled = ({ record, signal: held }: Snapshot) =>
      !isActive(record.status) ||
      (until === 'paused' && record.status === 'paused' && (!held || !!record.error))

    for (let isKnown = runId === this.#atWork && !this.#isClosed; ; isKnown = false) {
      signal?.throwIfAborted()
      const change = this.#nextChange(runId, Math.min(this.#pollMs, deadline - Date.now()), signal)
      try {
        const run = isKnown ? undefined : await this.#load(runId)
        if (run && (isSettled(run) || Date.now() >= deadline)) return run
        if (run && this.#isClosed) {
          if (timeoutMs !== undefined) return run
          throw new StudioError(
            'conflict',
            `The engine was closed while run ${runId} was ${run.record.status}.`,
          )
        }
        const committed = await change.promise
        if (committed && isSettled(committed)) return committed
      } finally {
        change.stop()
      }
    }
  }

  close(): void {
    this.#isClosed = true
    for (const watchers of this.#watchers.values()) for (const watcher of watchers) watcher(undefined)
  }

  /** Resolves with the run's next commit here, or with nothing when it is time to look again. */
  #nextChange(runId: string, withinMs: number, signal: AbortSignal | undefined) {
    const { promise, resolve: watcher } = Promise.withResolvers<Snapshot | undefined>()
    const lookAgain = () => watcher(undefined)
    const timer = setTimeout(lookAgain, Math.max(0, withinMs))
    const watchers = this.#watchers.getOrInsert(runId, new Set()).add(watcher)
    signal?.addEventListener('abort', lookAgain)
    const stop = () => {
      clearTimeout(timer)
      signal?.removeEventListener('abort', lookAgain)
      watchers.delete(watcher)
      if (watchers.size === 0) this.#watchers.delete(runId)
    }
    return { promise, stop }
  }
}
