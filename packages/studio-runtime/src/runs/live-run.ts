import { Journal, type RunHost, stopRun } from '@greenroom/agent-core/engine'
import {
  type AgentRunStreamEvent,
  type ErrorInfo,
  isStudioError,
  type JournalEvent,
  type JournalWrite,
  type Lease,
  type Pause,
  type RequestSetup,
  type RunRecord,
  type RunStore,
  toErrorInfo,
} from '@greenroom/studio-types'
import { Broadcast } from './broadcast.ts'
import type { Changes } from './changes.ts'
import { nextBeat } from './draft-times.ts'
import type { Subscription } from './subscription.ts'

/** Each call has setups of its own, so there is no end to them. */
const MAX_KNOWN_SETUPS = 10_000

export interface LiveRunOptions {
  runId: string
  fence: number
  store: RunStore
  /** Present until the run is stored. */
  create?: Omit<NonNullable<JournalWrite['create']>, 'lease'>
  host?: Pick<RunHost, 'resolve' | 'replaceTool'>
  lease(): Lease
  /** Hashes of the request setups that the store is known to hold. */
  storedSetups: Set<string>
  changes: Pick<Changes, 'announce'>
  draftDelay(runId: string): number
  onCommit(run: RunRecord, shown: AgentRunStreamEvent[]): void
  /** The run is no longer this process's. `failure` is set if a write failed. */
  onRelease(run: LiveRun, failure?: { error: unknown }): void
}

/**
 * A run that this process owns. It writes what the run records, one write at a time, and tells readers of
 * an event only once it is stored.
 */
export class LiveRun implements RunHost {
  readonly id: string
  readonly fence: number
  readonly journal: Journal
  readonly controller: AbortController = new AbortController()
  /** Resolves when the run is released, with the error of a failed write if there was one. */
  readonly released: Promise<{ error: unknown } | undefined>
  readonly resolve: RunHost['resolve']
  readonly replaceTool: RunHost['replaceTool']
  readonly #options: LiveRunOptions
  readonly #broadcast = new Broadcast()
  #recorded: JournalEvent[] = []
  #setups: Map<string, RequestSetup> | undefined
  #counted = { tokens: 0, cost: 0 }
  #lastWrite: Promise<void> = Promise.resolve()
  #isWriteQueued = false
  #draftTimer: NodeJS.Timeout | undefined
  #drafts: 'none' | 'changed' | 'saved' = 'none'
  #release: ((failure: { error: unknown } | undefined) => void) | undefined
  /** Called once the run's first event is on its way to the store. */
  onFirstWrite: ((write: Promise<void>) => void) | undefined

  constructor(options: LiveRunOptions) {
    this.id = options.runId
    this.fence = options.fence
    this.#options = options
    this.resolve = options.host?.resolve
    this.replaceTool = options.host?.replaceTool
    this.journal = new Journal(options.runId, this)
    const { promise, resolve } = Promise.withResolvers<{ error: unknown } | undefined>()
    this.released = promise
    this.#release = resolve
  }

  get isStored(): boolean {
    return !this.#options.create
  }

  restore(...stored: Parameters<Journal['restore']>): void {
    this.journal.restore(...stored)
    const run = this.journal.view.record(this.id)
    this.#counted = { tokens: run?.usage.totalTokens ?? 0, cost: run?.cost ?? 0 }
    if (stored[1].length) this.#drafts = 'saved'
  }

  record(event: JournalEvent, shown: AgentRunStreamEvent[]): void {
    this.#recorded.push(event)
    this.#broadcast.hold(shown)
    this.#queueWrite()
  }

  stream(event: AgentRunStreamEvent): void {
    this.#broadcast.delta(event)
    this.#draftTimer ??= setTimeout(
      () => nextBeat().then(() => this.saveDrafts()),
      this.#options.draftDelay(this.id),
    )
  }

  /** Stores the text that has come since the last time, if any has. */
  saveDrafts(): void {
    if (!this.#draftTimer) return
    clearTimeout(this.#draftTimer)
    this.#draftTimer = undefined
    this.#drafts = 'changed'
    this.#queueWrite()
  }

  commit(): Promise<void> {
    return this.#lastWrite
  }

  keepSetup(hash: string, setup: RequestSetup): void {
    if (!this.#options.storedSetups.has(hash)) this.#setups = (this.#setups ?? new Map()).set(hash, setup)
  }

  /** Events up to the subscription's `seq` can be read from the store after `commit()`. */
  subscribe(): Subscription {
    return this.#broadcast.subscribe(this.journal.seq, this.journal.drafts())
  }

  /** Brings the journal up to date with the stored state of its pauses. */
  recordResolved(pauses: (Pause | undefined)[]): void {
    for (const pause of pauses) {
      if (!pause || pause.status === 'pending') continue
      const scope = this.journal.scope(pause.childRunId ?? this.id)
      if (scope.pauses.get(pause.internalCallId)?.status === 'pending')
        scope.record({ type: 'pause_end', pause })
    }
  }

  /** Ends the journal at once and then aborts the work, which may take its time or never listen. */
  stop(status: 'cancelled' | 'interrupted' | 'failed', error?: ErrorInfo): void {
    stopRun(this.journal.root, status, error)
    this.controller.abort(new DOMException(`The run was ${status}.`, 'AbortError'))
  }

  /** Lets go of the run without writing anything more. */
  release(failure?: { error: unknown }): void {
    const resolve = this.#release
    if (!resolve) return
    this.#release = undefined
    clearTimeout(this.#draftTimer)
    if (failure) this.controller.abort(failure.error)
    this.#broadcast.close(false)
    this.#options.onRelease(this, failure)
    resolve(failure)
  }

  /** Waits for the promise jobs at hand, so that events which belong together share a write. */
  #queueWrite(): void {
    if (this.#isWriteQueued || !this.#release) return
    this.#isWriteQueued = true
    this.#lastWrite = this.#lastWrite.then(afterPromiseJobs).then(() => this.#write())
    this.#lastWrite.catch(() => undefined)
    this.onFirstWrite?.(this.#lastWrite)
    this.onFirstWrite = undefined
  }

  async #write(): Promise<void> {
    this.#isWriteQueued = false
    const events = this.#recorded
    this.#recorded = []
    const write = this.#release && this.#toWrite(events)
    if (!write) throw this.controller.signal.reason
    const { run } = write
    this.#broadcast.writeStarted()
    try {
      await this.#options.store.write(write)
    } catch (error) {
      if (!isFenced(error))
        this.#broadcast.fail({ type: 'error', runId: run.id, error: toErrorInfo(error), usage: run.usage })
      this.release({ error })
      throw error
    }
    this.#options.create = undefined
    const { storedSetups } = this.#options
    if (storedSetups.size > MAX_KNOWN_SETUPS) storedSetups.clear()
    for (const hash of write.setups?.keys() ?? []) storedSetups.add(hash)

    const shown = this.#broadcast.writeCommitted()
    if (events.length) this.#options.onCommit(run, shown)
    else this.#options.changes.announce(this.id)
    if (run.status === 'running') return
    this.#broadcast.close(run.status !== 'paused')
    this.release()
  }

  #toWrite(events: JournalEvent[]): JournalWrite | undefined {
    const { journal } = this
    const current = journal.view.record(this.id)
    if (!current) return undefined
    const run = { ...current }
    const { fence, create, lease } = this.#options
    const write: JournalWrite = {
      run,
      events,
      fence,
      create: create && { lease: lease(), ...create },
      setups: this.#setups,
    }
    this.#setups = undefined

    const nested = new Set(events.flatMap(({ runId }) => (runId === this.id ? [] : runId)))
    // A parent's row counts the usage of its children.
    for (const id of nested) {
      const child = journal.view.record(id)
      if (child?.parentId && child.parentId !== this.id) nested.add(child.parentId)
    }
    if (nested.size)
      write.children = [...nested].flatMap((id) => journal.view.record(id) ?? []).map((row) => ({ ...row }))
    if (this.#drafts === 'changed' || (this.#drafts === 'saved' && events.length)) {
      write.drafts = journal.drafts()
      this.#drafts = write.drafts.length ? 'saved' : 'none'
    }
    if (run.sessionId && events.length) {
      const { tokens, cost } = this.#counted
      this.#counted = { tokens: run.usage.totalTokens, cost: run.cost ?? 0 }
      write.session = {
        messageCount: journal.root.messageCount,
        logCount: journal.view.logCount,
        addedTokens: run.usage.totalTokens - tokens,
        addedCost: run.cost === undefined ? null : run.cost - cost,
      }
    }
    if (run.status === 'paused') {
      const expiries = journal.root
        .pending()
        .flatMap(({ expiresAt }) => (expiresAt ? Date.parse(expiresAt) : []))
      if (expiries.length) write.wakeAt = Math.min(...expiries)
    }
    return write
  }
}

const afterPromiseJobs = (): Promise<void> => new Promise((resolve) => process.nextTick(resolve))

/** Another owner has taken the run, so its story goes on in the store. */
export const isFenced = (error: unknown): boolean => isStudioError(error, 'conflict')
