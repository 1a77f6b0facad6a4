import { DEFAULT_CONCURRENCY, DEFAULT_POLL_MS } from '../options.ts'
import { type Repeater, repeat } from '../repeat.ts'
import type { Snapshot } from '../run/snapshot.ts'
import type { Supervisor, SupervisorContext } from '../supervisor.ts'

const WAKE_BATCH = 200

/** Wakes runs when their time comes. One indexed query a round finds what is due, however many runs wait. */
export class Scheduler {
  readonly #supervisor: Supervisor
  readonly #context: SupervisorContext
  readonly #pollMs: number
  readonly #poller: Repeater
  readonly #timers = new Set<NodeJS.Timeout>()
  #hasOfferedSignals = false

  constructor(supervisor: Supervisor, context: SupervisorContext) {
    this.#supervisor = supervisor
    this.#context = context
    this.#pollMs = context.options.pollMs ?? DEFAULT_POLL_MS
    this.#poller = repeat(this.#pollMs, () => this.#poll(), context.onError)
  }

  /** A short wait gets a timer of its own, so that it is not rounded up to the next poll. */
  noteCommit({ record, state: { wakeAt } }: Snapshot): void {
    if (wakeAt === undefined || wakeAt > Date.now() + 2 * this.#pollMs || this.#supervisor.isClosing) return
    const timer = setTimeout(
      () => {
        this.#timers.delete(timer)
        this.#supervisor.wake(record.id).catch(this.#context.onError)
      },
      // Timers and the clock round differently, and a run that is woken early is not yet due.
      Math.max(0, wakeAt - Date.now()) + 1,
    )
    this.#timers.add(timer)
  }

  close(): Promise<void> {
    for (const timer of this.#timers) clearTimeout(timer)
    return this.#poller.stop()
  }

  async #poll(): Promise<void> {
    const { stores, concurrency = DEFAULT_CONCURRENCY } = this.#context.options
    // A new deploy may have the step that a signal was kept for.
    if (!this.#hasOfferedSignals) await this.#wakeAll(await stores.steps.signalled())
    this.#hasOfferedSignals = true

    let previous: string | undefined
    while (!this.#supervisor.isClosing) {
      const limit = Math.min(WAKE_BATCH, concurrency - this.#supervisor.work.size)
      if (limit <= 0) return
      const due = await stores.steps.due({ agents: this.#context.catalog.names, now: Date.now(), limit })
      await this.#wakeAll(due)
      const isStuck = due.at(-1) === previous
      if (due.length < limit || isStuck) return
      previous = due.at(-1)
    }
  }

  async #wakeAll(runIds: string[]): Promise<void> {
    await Promise.all(runIds.map((runId) => this.#supervisor.wake(runId).catch(this.#context.onError)))
  }
}
