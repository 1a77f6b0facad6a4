import { newId, type RunScope, startTimer } from '@greenroom/agent-core/engine'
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
import { expirePause, withdrawPause, withdrawPauses } from '../pauses/end-pauses.ts'
import type { Feed } from '../replies.ts'
import { Changes } from './changes.ts'
import { draftDelay } from './draft-times.ts'
import { Follower } from './follower.ts'
import { isFenced, LiveRun, type LiveRunOptions } from './live-run.ts'
import { Peers } from './peers.ts'
import { askOwnerToCancel } from './remote-cancel.ts'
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

/** Repeated for as long as Studio is started. */
export interface Chore {
  intervalMs: number
  run(): Promise<void>
  /** Waited for after the last run. */
  finish?(): Promise<void> | undefined
}

export type CommitListener = (run: RunRecord, shown: AgentRunStreamEvent[]) => void

/** Starts, continues and stops runs. A run lives in memory only while it is running. */
export class Supervisor {
  readonly drivers: Map<RunKind, RunDriver> = new Map()
  readonly engines: Map<RunKind, RunEngine> = new Map()
  readonly listeners: Set<CommitListener> = new Set()
  readonly live: Map<string, LiveRun> = new Map()
  /** Runs whose last write failed, until they can be marked as failed. */
  readonly unwritten: Map<string, { error: ErrorInfo; fence: number }> = new Map()
  readonly chores: Chore[] = []
  /** Called once runs have drained. */
  readonly closeListeners: Set<() => void> = new Set()
  readonly peers: Peers
  readonly changes: Changes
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
    this.peers = new Peers(stores.notices)
    this.changes = new Changes(this.peers)
    this.changes.onWatch = (runId) => this.live.get(runId)?.saveDrafts()
    this.peers.on('cancel', (runId) => {
      this.#turns
        .take(runId, () => this.#cancelLive(runId))
        .catch((error) => isFenced(error) || this.report(error, runId))
    })
    this.peers.on('taken', (runId, fence) => {
      const run = this.live.get(runId)
      if (run && run.fence < fence) run.release({ error: takenOver() })
    })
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
      if (await this.#cancelLive(rootId)) return
      const record = await this.get(rootId)
      const engine = this.engines.get(record.kind)
      if (engine) return engine.cancel(rootId)
      if (record.status === 'running' && (await askOwnerToCancel(this, rootId))) return
      // Pauses are withdrawn once the run is held, since that makes it due for any process to wake.
      const run = await this.#take(
        { runId: rootId, from: ['running', 'paused', 'interrupted'] },
        withdrawPause,
      )
      if (!run) {
        const { status } = await this.get(rootId)
        // A slow owner has done as it was asked after all.
        if (status === 'cancelled' && record.status === 'running') return
        const why = status === 'interrupted' ? 'its session has gone on without it' : `it is ${status}`
        throw new StudioError('conflict', `The run cannot be cancelled: ${why}.`)
      }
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

  /**
   * Continues a paused run whose pause was resolved or has expired, with `work` if the caller has asked for it.
   * A run whose target is not registered here is refused, and waits for a process that has it.
   */
  async wake(runId: string, work?: Work): Promise<'refused' | undefined> {
    const busy = this.live.get(runId)
    // If it pauses, its wake time has been set, and the store says so.
    if (busy)
      return void busy.released.then(() => this.wake(runId, work)).catch((error) => this.report(error, runId))
    const record = this.state === 'open' ? await this.stores.runs.get(runId) : undefined
    if (record?.status !== 'paused') return undefined
    try {
      await this.#continue(runId, work ?? (await this.workFor(record)), ['paused'])
      return undefined
    } catch (error) {
      // A run that was taken away as soon as it woke is another process's too.
      if (isStudioError(error, 'conflict')) return 'refused'
      throw error
    }
  }

  /** What would take a stored run on from here. Throws `conflict` if this process cannot. */
  async workFor(record: RunRecord): Promise<Work> {
    const refuse = (why: string): StudioError =>
      new StudioError('conflict', `This Studio cannot continue the run. ${why}`)
    const driver = this.drivers.get(record.kind)
    if (!driver) throw refuse(`It resumes no ${record.kind} runs.`)
    return driver.resume(record).catch((error) => {
      // Its target, or the provider of its model, is not registered here.
      const isMissing = isStudioError(error, 'not_found') || isStudioError(error, 'bad_request')
      throw isMissing ? refuse(error.message) : error
    })
  }

  /** Closes a running run whose owner has gone, or whose last write failed here. */
  async recover(runId: string): Promise<void> {
    await this.#turns.take(runId, async () => {
      if (this.live.has(runId)) return
      const { error, fence } = this.unwritten.get(runId) ?? {}
      const run = await this.#take({
        runId,
        from: ['running'],
        fence,
        expiredBefore: error ? undefined : Date.now(),
      })
      run?.stop(error ? 'failed' : 'interrupted', error)
      await run?.commit()
      this.unwritten.delete(runId)
    })
  }

  announce: CommitListener = (run, shown) => {
    this.changes.announce(run.id)
    for (const listener of this.listeners) listener(run, shown)
  }

  report(error: unknown, runId?: string): void {
    this.#logger.error({ runId, error: toErrorInfo(error) }, 'Could not update a run')
  }

  /** Lets running runs finish for `drainMs`, interrupts the rest, and then ends every stream. */
  async close(drainMs: number): Promise<void> {
    this.state = 'draining'
    const endsAt = performance.now() + drainMs
    // A run that is being claimed is not live yet.
    await this.#turns.idle()
    const deadline = startTimer(
      () => {
        for (const run of this.live.values()) {
          run.stop('interrupted')
          if (!run.journal.root.start) run.release()
        }
      },
      Math.max(endsAt - performance.now(), 0),
    )
    while (this.live.size) await Promise.all([...this.live.values()].map(({ released }) => released))
    clearTimeout(deadline)
    this.state = 'closed'
    this.changes.wakeAll()
    for (const listener of this.closeListeners) listener()
  }

  #assertOpen(): void {
    if (this.state !== 'open')
      throw new StudioError('conflict', 'Studio is shutting down, and starts no more runs.')
  }

  /** Gives `false` unless the run was running here. */
  async #cancelLive(runId: string): Promise<boolean> {
    const run = this.live.get(runId)
    if (!run) return false
    const isRunning = (): boolean => this.live.get(runId) === run && run.journal.root.status === 'running'
    const pauses = isRunning() ? await withdrawPauses(this.stores.pauses, runId) : []
    if (!isRunning()) {
      await run.released
      return false
    }
    run.recordResolved(pauses)
    run.stop('cancelled')
    await run.commit()
    return true
  }

  #continue(runId: string, work: Work, from: RunClaim['from']): Promise<boolean> {
    return this.#turns.take(runId, async () => {
      this.#assertOpen()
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
  async #take(claim: Omit<RunClaim, 'lease'>, settlePause = expirePause): Promise<LiveRun | undefined> {
    const { runs } = this.stores
    const { runId } = claim
    const claimed = await runs.claim({ ...claim, lease: this.lease() })
    if (!claimed) return undefined
    if (claim.from.includes('running')) this.peers.tell('taken', runId, claimed.fence)
    const [events, drafts] = await Promise.all([runs.events(runId), runs.drafts(runId)])
    const run = this.#create({ runId, fence: claimed.fence })
    run.restore(events, drafts)
    const { journal } = run
    const pauses = await Promise.all(
      journal.root.pending().map(({ id }) => settlePause(this.stores.pauses, id)),
    )

    this.live.get(runId)?.release({ error: takenOver() })
    this.live.set(runId, run)
    journal.root.resume()
    run.recordResolved(pauses)
    this.changes.announce(runId)
    return run
  }

  #create(options: Pick<LiveRunOptions, 'runId' | 'fence' | 'create' | 'host'>): LiveRun {
    return new LiveRun({
      store: this.stores.runs,
      storedSetups: this.#storedSetups,
      lease: this.lease,
      changes: this.changes,
      draftDelay: this.#draftDelay,
      onCommit: this.announce,
      onRelease: this.#onRelease,
      ...options,
    })
  }

  readonly #draftDelay = (runId: string): number => draftDelay(this.live.size, this.changes.isWatched(runId))

  readonly #onRelease = (run: LiveRun, failure?: { error: unknown }): void => {
    if (this.live.get(run.id) === run) this.live.delete(run.id)
    if (!failure || isFenced(failure.error) || !run.isStored) return
    this.report(failure.error, run.id)
    const error = this.unwritten.get(run.id)?.error ?? toErrorInfo(failure.error)
    this.unwritten.set(run.id, { error, fence: run.fence })
  }
}

export const takenOver = (): StudioError =>
  new StudioError('conflict', 'Another owner has taken over the run.')
