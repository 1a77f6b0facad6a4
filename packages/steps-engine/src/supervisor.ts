import { randomUUID } from 'node:crypto'
import {
  failRun,
  type JobHost,
  refuseAttempt,
  summarizeError,
  UnknownStepError,
} from '@greenroom/agent-steps'
import type { JournalEvent, Lease } from '@greenroom/studio-types'
import { isStudioError, notFound } from '@greenroom/studio-types/views'
import type { Catalog } from './catalog.ts'
import type { StepEngineOptions } from './options.ts'
import { Driver } from './run/driver.ts'
import { type Move, type PlannedCommit, planEvents, planMove } from './run/move.ts'
import { isAtWork, readSnapshot, type Snapshot } from './run/snapshot.ts'
import { wakeMove } from './run/wake.ts'

/** How often a run whose resume step is missing is offered again, in case another process has the step. */
const MISSING_STEP_RETRY_MS = 60_000

export interface SupervisorContext {
  options: StepEngineOptions
  catalog: Catalog
  host: JobHost
  onCommit(run: Snapshot, events: JournalEvent[]): void
  onError(error: unknown): void
}

/** Makes every write to a run, and holds the runs that are at work in this process. No others are in memory. */
export class Supervisor {
  readonly drivers: Map<string, Driver> = new Map()
  /** Once set, a run that could go on is handed back to the store instead. */
  isClosing = false
  readonly #owner = randomUUID()
  readonly #context: SupervisorContext

  constructor(context: SupervisorContext) {
    this.#context = context
  }

  lease(): Lease {
    return { owner: this.#owner, until: Date.now() + this.#context.options.stores.leaseMs }
  }

  async load(runId: string): Promise<Snapshot> {
    const stored = await this.#context.options.stores.steps.get(runId)
    if (!stored) throw notFound('step agent run', runId)
    return readSnapshot(stored)
  }

  /** Stores a new run and sets it going. `conflict` if its id is taken. */
  create(draft: Snapshot, started: JournalEvent): Promise<Snapshot> {
    const plan = this.#plan(draft, { facts: [], state: draft.state }, this.lease())
    plan.write.origin = JSON.stringify(draft.origin)
    plan.write.events.unshift(started)
    plan.after.fence = draft.fence
    return this.#commitAndDrive(plan)
  }

  /** Takes a run over and moves it. `conflict` if anything has happened to it since `before` was read. */
  take(before: Snapshot, move: Move): Promise<Snapshot> {
    return this.#commitAndDrive(this.#plan(before, move, this.lease()))
  }

  /** Moves a run on if it is due, or holds a signal. Does nothing if another process gets there first. */
  async wake(runId: string): Promise<void> {
    if (this.isClosing) return
    const run = await this.load(runId)
    const runner = this.#context.catalog.find(run.record.targetId)
    const now = Date.now()
    const isDue = run.signal !== undefined || (run.dueAt !== undefined && run.dueAt <= now)
    // A step that blocks the event loop lets its own lease lapse. It has not died.
    if (!runner || !isDue || (isAtWork(run.state) && this.drivers.get(runId)?.fence === run.fence)) return
    try {
      await this.take(run, wakeMove(runner.manifest, run, now, this.#context.options))
    } catch (error) {
      const outcome =
        error instanceof UnknownStepError ? this.#flagMissingStep(run, error) : Promise.reject(error)
      await outcome.catch(ignoreConflict)
    }
  }

  async #flagMissingStep(run: Snapshot, error: UnknownStepError): Promise<void> {
    const facts = run.record.error ? [] : [{ type: 'step_wake', cause: 'step_missing' } as const]
    const plan = planEvents(run, facts, run.state, this.lease())
    plan.write.run.error = summarizeError(error)
    plan.write.keepSignal = true
    plan.write.release = { dueAt: Date.now() + MISSING_STEP_RETRY_MS }
    plan.after.signal = run.signal
    await this.#commit(plan)
  }

  #plan(before: Snapshot, { facts, state }: Move, lease?: Lease): PlannedCommit {
    if (isAtWork(state)) {
      const { catalog, options } = this.#context
      const refusal = refuseAttempt(catalog.require(before.record.targetId).manifest, state, options)
      if (refusal) state = failRun(state, refusal)
      else if (this.isClosing) state = { ...state, wakeAt: Date.now() }
    }
    return planMove(before, { facts, state }, lease)
  }

  async #commit({ write, after }: PlannedCommit): Promise<Snapshot> {
    const { options, onCommit, onError } = this.#context
    const signalled = await options.stores.steps.write(write)
    // A kept signal was delivered as the run paused, so those who wait for a pause must wait on.
    if (signalled.includes(after.record.id)) after.signal = { payload: undefined }
    onCommit(after, write.events)
    await Promise.all(signalled.map((runId) => this.wake(runId).catch(onError)))
    return after
  }

  async #commitAndDrive(plan: PlannedCommit): Promise<Snapshot> {
    const run = await this.#commit(plan)
    if (!isAtWork(run.state)) return run
    const { options, catalog, host, onError } = this.#context
    const { id, targetId } = run.record
    const driver = new Driver(catalog.require(targetId), run, {
      runs: options.stores.runs,
      limits: options,
      host,
      commit: (before, move) => this.#commit(this.#plan(before, move)),
    })
    this.drivers.get(id)?.drop(new Error('The run was taken over'))
    this.drivers.set(id, driver)
    // If a commit fails, the lease lapses and the run is taken up again from the last one.
    driver.done
      .catch(ignoreConflict)
      .catch(onError)
      .finally(() => this.drivers.get(id) === driver && this.drivers.delete(id))
    return run
  }
}

export function ignoreConflict(error: unknown): undefined {
  if (!isStudioError(error, 'conflict')) throw error
}
