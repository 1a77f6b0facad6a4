import { assembleEngine, type StandaloneStepEngine } from '../engine.ts'
import type { StepEngineOptions } from '../options.ts'
import type { PlannedCommit } from '../run/move.ts'
import { isAtWork, type Snapshot } from '../run/snapshot.ts'
import { ignoreConflict, Supervisor } from '../supervisor.ts'
import { Driver } from './driver.ts'
import { Scheduler } from './scheduler.ts'

/** Starts an engine, which at once takes up whatever is due in the stores. It keeps the process alive until closed. */
export function createStepEngine(options: StepEngineOptions): StandaloneStepEngine {
  return assembleEngine(options, (context) => new EmbeddedSupervisor(context))
}

/** Calls a run's steps in the process that took it, and finds due runs by polling the store. */
class EmbeddedSupervisor extends Supervisor {
  protected readonly isQueued = undefined
  readonly #scheduler = new Scheduler(this, this.context)

  protected proceed(run: Snapshot): void {
    if (!isAtWork(run.state)) return
    const { options, catalog, host, onError } = this.context
    const driver = new Driver(catalog.require(run.record.targetId), run, {
      runs: options.stores.runs,
      limits: options,
      host,
      commit: (before, move) => this.commitMove(before, move),
    })
    this.hold(run.record.id, driver)
    // If a commit fails, the lease lapses and the run is taken up again from the last one.
    driver.done.catch(ignoreConflict).catch(onError)
  }

  protected override async commit(plan: PlannedCommit): Promise<Snapshot> {
    const run = await super.commit(plan)
    this.#scheduler.noteCommit(run)
    return run
  }

  async close(): Promise<void> {
    this.isClosing = true
    await this.#scheduler.close()
    await this.drain(() => Promise.allSettled([...this.work.values()].map(({ done }) => done)))
  }
}
