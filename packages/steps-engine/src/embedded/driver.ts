import {
  applyCompletion,
  createStepRequest,
  DEFAULT_HISTORY_LIMIT,
  type Dispatch,
  dispatchStep,
  type JobHost,
  type RunLimits,
  type StepRunner,
} from '@greenroom/agent-steps'
import type { RunStore } from '@greenroom/studio-types'
import { attemptFact } from '../run/facts.ts'
import { loadHistory } from '../run/history.ts'
import type { Move } from '../run/move.ts'
import { isAtWork, type Snapshot } from '../run/snapshot.ts'
import type { Work } from '../supervisor.ts'

export interface DriverContext {
  runs: RunStore
  limits: RunLimits
  host: JobHost
  /** Commits a move as the run's owner. */
  commit(before: Snapshot, move: Move): Promise<Snapshot>
}

/** Takes one run from attempt to attempt, a commit each, until it has to wait or it ends. */
export class Driver implements Work {
  /** The fence under which this driver owns the run. */
  readonly fence: number
  readonly done: Promise<void>
  #dispatch?: Dispatch
  #abortedBy?: Error
  #isDropped = false

  constructor(runner: StepRunner, run: Snapshot, context: DriverContext) {
    this.fence = run.fence
    this.done = this.#drive(runner, run, context)
  }

  abort(reason: Error): void {
    this.#abortedBy = reason
    this.#dispatch?.abort(reason)
  }

  drop(reason: Error): void {
    this.#isDropped = true
    this.abort(reason)
  }

  async #drive(
    runner: StepRunner,
    from: Snapshot,
    { runs, limits, host, commit }: DriverContext,
  ): Promise<void> {
    const { manifest } = runner
    const historyLimit = limits.historyLimit ?? DEFAULT_HISTORY_LIMIT
    const history = await loadHistory(runs, from, historyLimit)

    for (let run = from; isAtWork(run.state) && !this.#isDropped;) {
      const { state, origin, sharedSeq } = run
      const startedAt = Date.now()
      const request = createStepRequest(manifest, state, { origin, history, now: startedAt, limits })
      this.#dispatch = dispatchStep(runner, request, host)
      if (this.#abortedBy) this.#dispatch.abort(this.#abortedBy)
      const completion = await this.#dispatch.completion
      this.#dispatch = undefined
      if (this.#isDropped) return

      const applied = applyCompletion(manifest, state, completion, { startedAt, now: Date.now(), limits })
      const fact = attemptFact(applied.record, completion.logs, { shared: state.shared, sharedSeq })
      run = await commit(run, { facts: [fact], state: applied.run })
      if (history.push(applied.record) > historyLimit) history.shift()
    }
  }
}
