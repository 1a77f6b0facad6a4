import { setTimeout as sleep } from 'node:timers/promises'
import type { StepEngineOptions } from './options.ts'
import { type Repeater, repeat } from './repeat.ts'
import type { Snapshot } from './run/snapshot.ts'
import { AttemptInterruptedError } from './run/wake.ts'
import type { Supervisor } from './supervisor.ts'

export const DEFAULT_POLL_MS = 500
const WAKE_BATCH = 200

/** All of an engine's timers. One indexed query a round finds what is due, however many runs wait. */
export class Scheduler {
  readonly #supervisor: Supervisor
  readonly #options: StepEngineOptions
  readonly #agents: string[]
  readonly #pollMs: number
  readonly #onError: (error: unknown) => void
  readonly #poller: Repeater
  readonly #renewer: Repeater
  readonly #timers = new Set<NodeJS.Timeout>()
  #hasOfferedSignals = false

  constructor(
    supervisor: Supervisor,
    agents: string[],
    options: StepEngineOptions,
    onError: (error: unknown) => void,
  ) {
    this.#supervisor = supervisor
    this.#options = options
    this.#agents = agents
    this.#pollMs = options.pollMs ?? DEFAULT_POLL_MS
    this.#onError = onError
    this.#poller = repeat(this.#pollMs, () => this.#poll(), onError)
    // Renewing is also how an engine learns that a run was cancelled elsewhere.
    const renewMs = Math.min(options.stores.leaseMs / 3, 2 * this.#pollMs)
    this.#renewer = repeat(renewMs, () => this.#renew(), onError)
  }

  /** A short wait gets a timer of its own, so that it is not rounded up to the next poll. */
  noteCommit({ record, state: { wakeAt } }: Snapshot): void {
    if (wakeAt === undefined || wakeAt > Date.now() + 2 * this.#pollMs || this.#supervisor.isClosing) return
    const timer = setTimeout(
      () => {
        this.#timers.delete(timer)
        this.#supervisor.wake(record.id).catch(this.#onError)
      },
      // Timers and the clock round differently, and a run that is woken early is not yet due.
      Math.max(0, wakeAt - Date.now()) + 1,
    )
    this.#timers.add(timer)
  }

  async close(): Promise<void> {
    const { drivers } = this.#supervisor
    this.#supervisor.isClosing = true
    for (const timer of this.#timers) clearTimeout(timer)
    await this.#poller.stop()

    const allDone = () => Promise.allSettled([...drivers.values()].map(({ done }) => done))
    await Promise.race([allDone(), sleep(this.#options.closeGraceMs ?? 2000, undefined, { ref: false })])
    for (const driver of drivers.values()) driver.abort(new AttemptInterruptedError())
    await allDone()
    await this.#renewer.stop()
  }

  async #poll(): Promise<void> {
    const { stores, concurrency = 1000 } = this.#options
    // A new deploy may have the step that a signal was kept for.
    if (!this.#hasOfferedSignals) await this.#wakeAll(await stores.steps.signalled())
    this.#hasOfferedSignals = true

    let previous: string | undefined
    while (!this.#supervisor.isClosing) {
      const limit = Math.min(WAKE_BATCH, concurrency - this.#supervisor.drivers.size)
      if (limit <= 0) return
      const due = await stores.steps.due({ agents: this.#agents, now: Date.now(), limit })
      await this.#wakeAll(due)
      const isStuck = due.at(-1) === previous
      if (due.length < limit || isStuck) return
      previous = due.at(-1)
    }
  }

  async #wakeAll(runIds: string[]): Promise<void> {
    await Promise.all(runIds.map((runId) => this.#supervisor.wake(runId).catch(this.#onError)))
  }

  async #renew(): Promise<void> {
    const drivers = [...this.#supervisor.drivers]
    if (drivers.length === 0) return
    const runIds = drivers.map(([runId]) => runId)
    const held = new Set(await this.#options.stores.runs.renew(this.#supervisor.lease(), runIds))
    for (const [runId, driver] of drivers) {
      if (!held.has(runId)) driver.drop(new Error('The run was cancelled or taken over by another process'))
    }
  }
}
