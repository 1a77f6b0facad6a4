import {
  type AttemptRecord,
  createStepRequest,
  DEFAULT_HISTORY_LIMIT,
  dispatchStep,
  type StepCompletionPayload,
} from '@greenroom/agent-steps'
import {
  AttemptInterruptedError,
  cancel,
  ignoreConflict,
  isAtWork,
  loadHistory,
  lostAttempt,
  type Move,
  planEvents,
  type Snapshot,
  Supervisor,
  type SupervisorContext,
} from '@greenroom/steps-engine/core'
import { isActive } from '@greenroom/studio-types/views'
import { LRUCache } from 'lru-cache'
import type { Outbox } from './outbox.ts'
import { packOutcome, unpackDecision } from './payloads.ts'
import type { Progress, Report } from './workflow/protocol.ts'

export interface TemporalLink {
  outbox: Outbox
  /** Takes no more activities, and resolves once those under way have reported. */
  stopWorker(): Promise<void>
  disconnect(): Promise<void>
}

/** Leaves it to a run's workflow to say when its steps are called, and does what the workflow asks. */
export class TemporalSupervisor extends Supervisor {
  protected readonly isQueued = true
  readonly #link: TemporalLink
  /** So that a worker reads from the journal only the attempts that it has not seen. */
  readonly #histories = new LRUCache<string, AttemptRecord[]>({ max: 1000, ttl: 60_000, ttlAutopurge: true })
  #closed?: Promise<void>

  constructor(context: SupervisorContext, link: TemporalLink) {
    super(context)
    this.#link = link
  }

  protected proceed(run: Snapshot): void {
    this.#link.outbox.wake(run.record.id)
  }

  /** Safe to repeat: what it does depends on the journal alone, and every write is fenced. */
  async advance(progress: Progress, signal: AbortSignal): Promise<Report> {
    for (;;) {
      signal.throwIfAborted()
      const report = await this.#advance(progress, signal).catch(ignoreConflict)
      if (!report) continue
      if (report.kind !== 'attempted') this.#histories.delete(progress.runId)
      return report
    }
  }

  async cancel(runId: string): Promise<void> {
    await cancel(runId, this, this.context.options).catch(ignoreConflict)
  }

  close(): Promise<void> {
    this.isClosing = true
    this.#closed ??= this.drain(this.#link.stopWorker).then(() => {
      this.#histories.clear()
      return this.#link.disconnect()
    })
    return this.#closed
  }

  async #advance({ runId, decision }: Progress, signal: AbortSignal): Promise<Report> {
    const run = await this.load(runId)
    // Fails the activity, which Temporal then offers again, in case another worker has the agent.
    if (isActive(run.state.status)) this.context.catalog.require(run.record.targetId)

    if (decision?.seq === run.record.lastSeq) return this.#move(run, unpackDecision(run, decision), signal)
    if (isAtWork(run.state) && !run.isQueued) return this.#attempted(run, lostAttempt(run.state), Date.now())
    if (this.isClosing && isActive(run.state.status)) return { kind: 'waiting', forMs: 1 }
    if (run.isQueued) {
      const begun = await this.commit(planEvents(run, [], { state: run.state }, this.lease()))
      return this.#attempt(begun, signal)
    }
    const move = await this.dueMove(run)
    return move ? this.#move(run, move, signal) : reportOf(run)
  }

  async #move(before: Snapshot, move: Move, signal: AbortSignal): Promise<Report> {
    const run = await this.commitMove(before, move, this.lease())
    return isAtWork(run.state) ? this.#attempt(run, signal) : reportOf(run)
  }

  async #attempt(run: Snapshot, signal: AbortSignal): Promise<Report> {
    const { options: limits, catalog, host } = this.context
    const { record, state, origin, fence } = run
    const historyLimit = limits.historyLimit ?? DEFAULT_HISTORY_LIMIT
    const history = await loadHistory(limits.stores.runs, run, historyLimit, this.#histories.get(record.id))
    this.#histories.set(record.id, history)

    const runner = catalog.require(record.targetId)
    const now = Date.now()
    const request = createStepRequest(runner.manifest, state, { origin, history, now, limits })
    const { completion, abort } = dispatchStep(runner, request, host)
    this.hold(record.id, { fence, done: completion, abort, drop: abort })
    // Temporal has given up on this activity, or the worker is past its time to stop.
    signal.addEventListener('abort', () => abort(new AttemptInterruptedError()))
    if (signal.aborted) abort(new AttemptInterruptedError())
    return this.#attempted(run, await completion, now)
  }

  #attempted(run: Snapshot, completion: StepCompletionPayload, startedAt: number): Report {
    const { catalog, options: limits } = this.context
    const { manifest } = catalog.require(run.record.targetId)
    const outcome = packOutcome(manifest, run, completion, { startedAt, now: Date.now(), limits })
    return { kind: 'attempted', outcome }
  }
}

function reportOf({ state: { status, wakeAt }, signal }: Snapshot): Report {
  if (!isActive(status)) return { kind: 'ended' }
  // A run that holds a signal has beaten its timeout.
  return {
    kind: 'waiting',
    forMs: wakeAt === undefined || signal ? undefined : Math.max(1, wakeAt - Date.now()),
  }
}
