import { type AgentRunStreamEvent, isActive, ResumeFilter, RunView } from '@greenroom/studio-types'
import { Feed } from '../replies.ts'
import type { Subscription } from './subscription.ts'
import type { Supervisor } from './supervisor.ts'

const EVENTS_PER_READ = 500
/** A change wakes a follower at once. Polling finds those whose notice was lost, or where there are none. */
const POLL_MS = 500

type Batches = AsyncGenerator<AgentRunStreamEvent[]>

/** One reader of one run. It reads the store up to the present, and listens while the run is live here. */
export class Follower {
  readonly #supervisor: Supervisor
  readonly #runId: string
  readonly #rootId: string
  readonly #filter: ResumeFilter
  /** By run, the model call that the store shows as unfinished. */
  readonly #openTurns = new Map<string, number>()
  #subscription: Subscription | undefined
  #view: RunView | undefined
  /** The last event that the view has read. */
  #readSeq = 0
  #wake: (() => void) | undefined
  #unwatch: (() => void) | undefined
  #isClosed = false

  /** A `subscription` from the run's start spares the first read. */
  constructor(
    supervisor: Supervisor,
    runId: string,
    rootId: string,
    after: number,
    subscription?: Subscription,
  ) {
    this.#supervisor = supervisor
    this.#runId = runId
    this.#rootId = rootId
    this.#filter = new ResumeFilter(after)
    this.#subscription = subscription
  }

  feed(): Feed<AgentRunStreamEvent> {
    const close = (): void => {
      this.#isClosed = true
      this.#subscription?.close()
      this.#wake?.()
      this.#stopWatching()
    }
    return new Feed(this.#batches(close), close, this.#runId)
  }

  async *#batches(close: () => void): Batches {
    try {
      while (!this.#isClosed) {
        if (this.#subscription) {
          for await (const batch of this.#subscription.queue) yield this.#fresh(batch)
          if (this.#subscription.isComplete || this.#isClosed) return
        }
        if (yield* this.#catchUp()) return
      }
    } finally {
      close()
    }
  }

  /** Reads the store, and then either subscribes or waits for a change. Gives `true` at the end of the stream. */
  async *#catchUp(): AsyncGenerator<AgentRunStreamEvent[], boolean> {
    const { live, stores, state, changes } = this.#supervisor
    // A live run shows nested runs only inside their envelopes.
    const run = this.#runId === this.#rootId ? live.get(this.#rootId) : undefined
    this.#subscription = run?.subscribe()
    if (run) this.#stopWatching()
    const change = run ? undefined : changes.next(this.#rootId, POLL_MS)
    this.#wake = change?.end
    try {
      await run?.commit().catch(() => undefined)
      this.#filter.rewind()
      const drafts = this.#subscription?.drafts ?? (await stores.runs.drafts(this.#rootId))
      this.#view ??= new RunView(this.#runId)
      const view = this.#view
      yield* this.#stored(view, this.#subscription?.seq ?? Number.POSITIVE_INFINITY)

      const status = view.record(this.#runId)?.status
      if (!status || !isActive(status)) return true
      const unfinished = this.#fresh(
        view.draftEvents(drafts.filter(({ runId, turn }) => this.#openTurns.get(runId) === turn)),
      )
      if (unfinished.length) yield unfinished
      if (state === 'closed' || this.#isClosed) return true
      if (change) this.#unwatch ??= changes.watch(this.#rootId)
      await change?.arrived
      return false
    } finally {
      this.#wake?.()
    }
  }

  async *#stored(view: RunView, untilSeq: number): Batches {
    while (this.#readSeq < untilSeq && !this.#isClosed) {
      const limit = Math.min(EVENTS_PER_READ, untilSeq - this.#readSeq)
      const events = await this.#supervisor.stores.runs.events(this.#rootId, { after: this.#readSeq, limit })
      const after = this.#filter.seq
      const shown = events.flatMap((event) => {
        this.#readSeq = event.seq
        if (event.type === 'turn_start') this.#openTurns.set(event.runId, event.turn)
        if (event.type === 'turn_end') this.#openTurns.delete(event.runId)
        const applied = view.apply(event, true)
        return event.seq > after ? applied : []
      })
      const batch = this.#fresh(shown)
      if (batch.length) yield batch
      if (events.length < limit) return
    }
  }

  #fresh(events: AgentRunStreamEvent[]): AgentRunStreamEvent[] {
    const fresh: AgentRunStreamEvent[] = []
    for (const event of events) {
      const passed = this.#filter.pass(event)
      if (passed) fresh.push(passed)
    }
    return fresh
  }

  #stopWatching(): void {
    this.#unwatch?.()
    this.#unwatch = undefined
  }
}
