import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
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
import { DEFAULT_POLL_MS, type StepEngineOptions } from './options.ts'
import { type Repeater, repeat } from './repeat.ts'
import { type Move, type PlannedCommit, planEvents, planMove } from './run/move.ts'
import { isAtWork, readSnapshot, type Snapshot } from './run/snapshot.ts'
import { restoreJoin } from './run/stowed-join.ts'
import { AttemptInterruptedError, wakeMove } from './run/wake.ts'

/** How often a run whose resume step is missing is offered again, in case another process has the step. */
const MISSING_STEP_RETRY_MS = 60_000

export interface SupervisorContext {
  options: StepEngineOptions
  catalog: Catalog
  host: JobHost
  onCommit(run: Snapshot, events: JournalEvent[]): void
  onError(error: unknown): void
}

/** A run's steps, as they go on in this process. */
export interface Work {
  /** The fence under which this process owns the run. */
  readonly fence: number
  readonly done: Promise<unknown>
  /** Ends the attempt under way, which is recorded as failed. */
  abort(reason: Error): void
  /** The run is someone else's now: ends the attempt, whose outcome will not count. */
  drop(reason: Error): void
}

/**
 * Makes every write to a run, and holds the runs that are at work in this process. No others are in memory.
 * A subclass says who calls the steps and keeps the time.
 */
export abstract class Supervisor {
  readonly work: Map<string, Work> = new Map()
  /** Once set, a run that could go on is handed back to the store instead. */
  isClosing = false
  protected readonly context: SupervisorContext
  readonly #owner = randomUUID()
  readonly #renewer: Repeater

  constructor(context: SupervisorContext) {
    this.context = context
    const { stores, pollMs = DEFAULT_POLL_MS } = context.options
    // Renewing is also how an engine learns that a run was cancelled elsewhere.
    this.#renewer = repeat(Math.min(stores.leaseMs / 3, 2 * pollMs), () => this.#renew(), context.onError)
  }

  /** Whether an attempt that `create` or `take` leads to is left for a worker to begin. */
  protected abstract readonly isQueued: true | undefined
  /** Sets going a run that `create` or `take` has just committed. */
  protected abstract proceed(run: Snapshot): void
  abstract close(): Promise<void>

  lease(): Lease {
    return { owner: this.#owner, until: Date.now() + this.context.options.stores.leaseMs }
  }

  async load(runId: string): Promise<Snapshot> {
    const stored = await this.context.options.stores.steps.get(runId)
    if (!stored) throw notFound('step agent run', runId)
    return readSnapshot(stored)
  }

  /** Stores a new run and sets it going. `conflict` if its id is taken. */
  create(draft: Snapshot, started: JournalEvent): Promise<Snapshot> {
    const plan = this.plan(draft, { facts: [], state: draft.state, isQueued: this.isQueued }, this.lease())
    plan.write.origin = JSON.stringify(draft.origin)
    plan.write.events.unshift(started)
    plan.after.fence = draft.fence
    return this.#commitAndProceed(plan)
  }

  /** Takes a run over and moves it. `conflict` if anything has happened to it since `before` was read. */
  take(before: Snapshot, move: Move): Promise<Snapshot> {
    return this.#commitAndProceed(this.plan(before, { ...move, isQueued: this.isQueued }, this.lease()))
  }

  /** Moves a run on if it is due, or holds a signal. Does nothing if another process gets there first. */
  async wake(runId: string): Promise<void> {
    // A join takes one kept result after another. A loop lets go of each snapshot, as a chain of calls would not.
    while (!this.isClosing) {
      const run = await this.load(runId)
      const move = await this.dueMove(run)
      const after = move && (await this.take(run, move).catch(ignoreConflict))
      if (!after?.signal) return
    }
  }

  /** What should happen to a run now, if anything. A signal that has no step to go to is flagged and kept. */
  protected async dueMove(run: Snapshot): Promise<Move | undefined> {
    const { catalog, options } = this.context
    const runner = catalog.find(run.record.targetId)
    const now = Date.now()
    const isDue = run.signal !== undefined || (run.dueAt !== undefined && run.dueAt <= now)
    // A step that blocks the event loop lets its own lease lapse. It has not died.
    const isOwn = isAtWork(run.state) && this.work.get(run.record.id)?.fence === run.fence
    if (!runner || !isDue || isOwn) return undefined
    try {
      return wakeMove(runner.manifest, await restoreJoin(options.stores.runs, run), now, options)
    } catch (error) {
      if (!(error instanceof UnknownStepError)) throw error
      await this.#flagMissingStep(run, error).catch(ignoreConflict)
      return undefined
    }
  }

  /** The write that makes a move. `lease` is given unless this process already owns the run. */
  protected plan(before: Snapshot, { facts, state, isQueued }: Move, lease?: Lease): PlannedCommit {
    if (isAtWork(state)) {
      const { catalog, options } = this.context
      const refusal = refuseAttempt(catalog.require(before.record.targetId).manifest, state, options)
      if (refusal) state = failRun(state, refusal)
      else if (this.isClosing) state = { ...state, wakeAt: Date.now() }
    }
    return planMove(before, { facts, state, isQueued }, lease)
  }

  protected async commit({ write, after }: PlannedCommit): Promise<Snapshot> {
    const { options, onCommit, onError } = this.context
    const signalled = await options.stores.steps.write(write)
    // A kept signal was delivered as the run paused, so those who wait for a pause must wait on.
    if (signalled.includes(after.record.id)) after.signal = { payload: undefined }
    if (write.events.length > 0) onCommit(after, write.events)
    const others = signalled.filter((runId) => runId !== after.record.id)
    if (others.length > 0) await Promise.all(others.map((runId) => this.wake(runId).catch(onError)))
    return after
  }

  /** Commits a move, and wakes the run if it paused on a signal that was kept for it. */
  protected async commitMove(before: Snapshot, move: Move, lease?: Lease): Promise<Snapshot> {
    const run = await this.commit(this.plan(before, move, lease))
    if (run.signal) await this.wake(run.record.id).catch(this.context.onError)
    return run
  }

  /** Keeps the run's lease for as long as `work` goes on. */
  protected hold(runId: string, work: Work): void {
    this.work.get(runId)?.drop(new Error('The run was taken over'))
    this.work.set(runId, work)
    const release = () => this.work.get(runId) === work && this.work.delete(runId)
    work.done.then(release, release)
  }

  /** Lets the attempts under way finish, and aborts those that outlast `closeGraceMs`. */
  protected async drain(allDone: () => Promise<unknown>): Promise<void> {
    const { closeGraceMs = 2000 } = this.context.options
    await Promise.race([allDone(), sleep(closeGraceMs, undefined, { ref: false })])
    for (const work of this.work.values()) work.abort(new AttemptInterruptedError())
    await allDone()
    await this.#renewer.stop()
  }

  async #commitAndProceed(plan: PlannedCommit): Promise<Snapshot> {
    const run = await this.commit(plan)
    this.proceed(run)
    return run
  }

  async #flagMissingStep(run: Snapshot, error: UnknownStepError): Promise<void> {
    const facts = run.record.error ? [] : [{ type: 'step_wake', cause: 'step_missing' } as const]
    const plan = planEvents(run, facts, { state: run.state }, this.lease())
    plan.write.run.error = summarizeError(error)
    plan.write.keepSignal = true
    plan.write.release = { dueAt: Date.now() + MISSING_STEP_RETRY_MS }
    plan.after.signal = run.signal
    await this.commit(plan)
  }

  async #renew(): Promise<void> {
    const all = [...this.work]
    if (all.length === 0) return
    const runIds = all.map(([runId]) => runId)
    const held = new Set(await this.context.options.stores.runs.renew(this.lease(), runIds))
    for (const [runId, work] of all) {
      if (!held.has(runId)) work.drop(new Error('The run was cancelled or taken over by another process'))
    }
  }
}

export function ignoreConflict(error: unknown): undefined {
  if (!isStudioError(error, 'conflict')) throw error
}
