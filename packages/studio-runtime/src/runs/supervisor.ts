import { EventEmitter } from 'node:events'
import { newId, type RunScope } from '@greenroom/agent-core/engine'
import {
  type AgentRunStreamEvent,
  type ErrorInfo,
  isStudioError,
  type Lease,
  notFound,
  type RunClaim,
  type RunKind,
  type RunRecord,
  StudioError,
  type StudioStores,
  toErrorInfo,
} from '@greenroom/studio-types'
import type { Logger } from '../options.ts'
import { expirePause, withdrawPauses } from '../pauses/end-pauses.ts'
import type { Feed } from '../replies.ts'
import { Follower } from './follower.ts'
import { isFenced, LiveRun, type LiveRunOptions } from './live-run.ts'
import { Turns } from './turns.ts'

/** Takes a run from where its journal stands to its end or its next pause, and records which. */
export type Work = (scope: RunScope, signal: AbortSignal) => Promise<unknown>

/** How the supervisor continues runs of one kind. */
export interface RunDriver {
  /** Throws if the run cannot go on here, as when its target is gone. */
  resume(run: RunRecord): Promise<Work>
  /** A failed run can be resumed too. */
  resumesFailed?: boolean
}

/** Owns every run of its kind, and tells the supervisor of their commits through `announce`. */
export interface RunEngine {
  cancel(runId: string): Promise<unknown>
  resume(runId: string): Promise<unknown>
}

export interface Launch {
  runId?: string
  create?: LiveRunOptions['create']
  /** For a run that must not wait for a person, or whose tools are mocked. Not kept across a resume. */
  host?: LiveRunOptions['host']
  /** Until this run is stored, another for the same session is refused before it does any work. */
  sessionId?: string
  work: Work
}

export type CommitListener = (run: RunRecord, shown: AgentRunStreamEvent[]) => void

/** Starts, continues and stops runs. A run lives in memory only while it is running. */
export class Supervisor {
  readonly drivers: Map<RunKind, RunDriver> = new Map()
  readonly engines: Map<RunKind, RunEngine> = new Map()
  readonly listeners: Set<CommitListener> = new Set()
  readonly live: Map<string, LiveRun> = new Map()
  /** Runs whose last write failed, until they can be marked as failed. */
  readonly unwritten: Map<string, ErrorInfo> = new Map()
  /** Emits a run's id when there may be more to read of it, and `close`. */
  readonly changes: EventEmitter = new EventEmitter().setMaxListeners(0)
  readonly stores: StudioStores
  state: 'open' | 'draining' | 'closed' = 'open'
  readonly #logger: Logger
  readonly #owner = newId()
  readonly #startingSessions = new Set<string | undefined>()
  /** So that this process never takes a run from itself. */
  readonly #turns = new Turns()
  readonly #storedSetups = new Set<string>()

  constructor(stores: StudioStores, logger: Logger) {
    this.stores = stores
    this.#logger = logger
  }

  readonly lease = (): Lease => ({ owner: this.#owner, until: Date.now() + this.stores.leaseMs })

  /** Resolves, with the run's stream from its start, once the run is stored. */
  async launch({
    runId = newId(),
    create,
    host,
    sessionId,
    work,
  }: Launch): Promise<Feed<AgentRunStreamEvent>> {
    this.#assertOpen()
    if (this.live.has(runId)) throw new StudioError('conflict', `The run ${runId} already exists.`)
    if (sessionId !== undefined) {
      if (this.#startingSessions.has(sessionId))
        throw new StudioError('conflict', 'The session is starting another run.')
      this.#startingSessions.add(sessionId)
    }
    const run = this.#create({ runId, fence: 0, create: create ?? {}, host })
    this.live.set(runId, run)
    const subscription = run.subscribe()
    await new Promise<void>((resolve, reject) => {
      run.onFirstWrite = resolve
      this.#drive(run, work).catch(reject)
    }).finally(() => this.#startingSessions.delete(sessionId))
    return new Follower(this, runId, runId, 0, subscription).feed()
  }

  /** Throws `not_found`. */
  async get(runId: string): Promise<RunRecord> {
    const run = await this.stores.runs.get(runId)
    if (!run) throw notFound('run', runId)
    return run
  }

  async follow(runId: string, after = 0): Promise<Feed<AgentRunStreamEvent>> {
    const { rootId = runId } = await this.get(runId)
    return new Follower(this, runId, rootId, after).feed()
  }

  /** Cancelling a nested run cancels the run that holds it. */
  async cancel(runId: string): Promise<void> {
    const { rootId = runId } = await this.get(runId)
    await this.#turns.take(rootId, async () => {
      const pauses = await withdrawPauses(this.stores.pauses, rootId)
      let run = this.live.get(rootId)
      if (run?.journal.root.status !== 'running') {
        await run?.released
        const record = await this.get(rootId)
        const engine = this.engines.get(record.kind)
        if (engine) return engine.cancel(rootId)
        run = await this.#take({ runId: rootId, from: ['running', 'paused', 'interrupted'] })
        const why =
          record.status === 'interrupted' ? 'its session has gone on without it' : `it is ${record.status}`
        if (!run) throw new StudioError('conflict', `The run cannot be cancelled: ${why}.`)
      }
      run.recordResolved(pauses)
      run.stop('cancelled')
      await run.commit()
    })
  }

  async resume(runId: string): Promise<void> {
    this.#assertOpen()
    const { rootId = runId } = await this.get(runId)
    const record = await this.get(rootId)
    const engine = this.engines.get(record.kind)
    if (engine) return void (await engine.resume(rootId))
    const driver = this.drivers.get(record.kind)
    const from: RunClaim['from'] = driver?.resumesFailed ? ['interrupted', 'failed'] : ['interrupted']
    if (!driver || !from.includes(record.status)) {
      throw new StudioError('conflict', `This ${record.kind} run is ${record.status}, and cannot be resumed.`)
    }
    if (!(await this.#continue(rootId, await this.workFor(record), from))) {
      throw new StudioError('conflict', 'The run was already resumed, or its session has gone on without it.')
    }
  }

  /** Continues a paused run whose pause was resolved or has expired. */
  async wake(runId: string): Promise<void> {
    const busy = this.live.get(runId)
    // If it pauses, its wake time has been set, and the store says so.
    if (busy)
      return void busy.released.then(() => this.wake(runId)).catch((error) => this.report(error, runId))
    const record = this.state === 'open' ? await this.stores.runs.get(runId) : undefined
    if (record?.status !== 'paused') return
    // A run whose target is not registered here waits for a process that has it.
    const work = await this.workFor(record).catch((error) => {
      if (!isStudioError(error, 'conflict')) throw error
    })
    if (work) await this.#continue(runId, work, ['paused'])
  }

  /** What would take a stored run on from here. Throws `conflict` if this process cannot. */
  async workFor(record: RunRecord): Promise<Work> {
    const refuse = (why: string): StudioError =>
      new StudioError('conflict', `This Studio cannot continue the run. ${why}`)
    const driver = this.drivers.get(record.kind)
    if (!driver) throw refuse(`It resumes no ${record.kind} runs.`)
    return driver.resume(record).catch((error) => {
      throw isStudioError(error, 'not_found') ? refuse(error.message) : error
    })
  }

  /** Closes a running run whose owner has gone, or whose last write failed here. */
  async recover(runId: string): Promise<void> {
    await this.#turns.take(runId, async () => {
      if (this.live.has(runId)) return
      const error = this.unwritten.get(runId)
      const run = await this.#take({
        runId,
        from: ['running'],
        expiredBefore: error ? undefined : Date.now(),
      })
      run?.stop(error ? 'failed' : 'interrupted', error)
      await run?.commit()
      this.unwritten.delete(runId)
    })
  }

  announce: CommitListener = (run, shown) => {
    this.changes.emit(run.id)
    for (const listener of this.listeners) listener(run, shown)
  }

  report(error: unknown, runId?: string): void {
    this.#logger.error({ runId, error: toErrorInfo(error) }, 'Could not update a run')
  }

  /** Lets running runs finish for `drainMs`, interrupts the rest, and then ends every stream. */
  async close(drainMs: number): Promise<void> {
    this.state = 'draining'
    const deadline = setTimeout(() => {
      for (const run of this.live.values()) {
        run.stop('interrupted')
        if (!run.journal.root.start) run.release()
      }
    }, drainMs)
    while (this.live.size) await Promise.all([...this.live.values()].map(({ released }) => released))
    clearTimeout(deadline)
    this.state = 'closed'
    this.changes.emit('close')
  }

  #assertOpen(): void {
    if (this.state !== 'open')
      throw new StudioError('conflict', 'Studio is shutting down, and starts no more runs.')
  }

  #continue(runId: string, work: Work, from: RunClaim['from']): Promise<boolean> {
    return this.#turns.take(runId, async () => {
      const run = await this.#take({ runId, from })
      if (!run) return false
      this.#drive(run, work).catch((error) => this.report(error, run.id))
      await run.commit()
      return true
    })
  }

  /** Rejects only if the work failed before it had recorded anything. */
  async #drive(run: LiveRun, work: Work): Promise<void> {
    const { root } = run.journal
    try {
      await work(root, run.controller.signal)
    } catch (error) {
      if (root.status === 'running') run.stop('failed', toErrorInfo(error))
      if (root.start) return
      run.release()
      throw error
    }
  }

  /** Becomes the owner of a stored run, and brings its journal up to date with its pauses. */
  async #take(claim: Omit<RunClaim, 'lease'>): Promise<LiveRun | undefined> {
    const { runs } = this.stores
    const { runId } = claim
    const claimed = await runs.claim({ ...claim, lease: this.lease() })
    if (!claimed) return undefined
    const [events, drafts] = await Promise.all([runs.events(runId), runs.drafts(runId)])
    const run = this.#create({ runId, fence: claimed.fence })
    run.restore(events, drafts)
    const { journal } = run
    const pauses = await Promise.all(
      journal.root.pending().map(({ id }) => expirePause(this.stores.pauses, id)),
    )

    this.live.get(runId)?.release({ error: takenOver() })
    this.live.set(runId, run)
    journal.root.resume()
    run.recordResolved(pauses)
    this.changes.emit(runId)
    return run
  }

  #create(options: Pick<LiveRunOptions, 'runId' | 'fence' | 'create' | 'host'>): LiveRun {
    return new LiveRun({
      ...options,
      store: this.stores.runs,
      storedSetups: this.#storedSetups,
      lease: this.lease,
      onCommit: this.announce,
      onRelease: this.#onRelease,
    })
  }

  readonly #onRelease = (run: LiveRun, failure?: { error: unknown }): void => {
    if (this.live.get(run.id) === run) this.live.delete(run.id)
    if (!failure || isFenced(failure.error) || !run.isStored) return
    this.report(failure.error, run.id)
    if (!this.unwritten.has(run.id)) this.unwritten.set(run.id, toErrorInfo(failure.error))
  }
}

export const takenOver = (): StudioError =>
  new StudioError('conflict', 'Another owner has taken over the run.')
