import { BatchQueue } from '@greenroom/agent-core/engine'
import {
  StudioError,
  type StudioObservabilityEvent,
  StudioObservabilityEventType,
} from '@greenroom/studio-types'
import { Feed } from '../replies.ts'
import type { Supervisor } from '../runs/supervisor.ts'
import { traceSummary } from '../traces/trace-summary.ts'
import { Relay } from './relay.ts'

const MAX_QUEUED_EVENTS = 1000

interface Observer {
  /** Absent for a reader who wants everything. */
  types: string[] | undefined
  queue: BatchQueue<StudioObservabilityEvent>
  missed: number
}

/** The readers of `/observability/events`. One that stalls costs bounded memory, and is told what it missed. */
export class Observers {
  readonly #observers = new Set<Observer>()
  readonly #relay: Relay | undefined

  constructor(supervisor: Supervisor) {
    const { board } = supervisor.stores.notices
    this.#relay = board && new Relay(board, supervisor, (event) => this.#deliver(event))
    supervisor.listeners.add((run, shown) => {
      if (!this.size) return
      for (const event of shown) {
        if (event.type === 'session_log') this.publish({ type: event.type, log: event.log })
        if (event.type === 'pipeline_log') this.publish({ type: event.type, log: event.log })
      }
      this.publish({ type: 'trace', trace: traceSummary(run) })
    })
    supervisor.closeListeners.add(() => {
      for (const { queue } of this.#observers) queue.end()
    })
  }

  /** Those of other processes count as one. */
  get size(): number {
    return this.#observers.size + (this.#relay?.isWanted ? 1 : 0)
  }

  publish(event: StudioObservabilityEvent): void {
    this.#deliver(event)
    if (this.#relay?.isWanted) this.#relay.send(event)
  }

  /** Each process has a config of its own. */
  noteConfig(): void {
    this.#deliver({ type: 'config' })
  }

  #deliver(event: StudioObservabilityEvent): void {
    for (const observer of this.#observers) {
      if (event.type !== 'missed' && observer.types?.includes(event.type) === false) continue
      if (observer.queue.size >= MAX_QUEUED_EVENTS) {
        observer.missed += observer.queue.size
        observer.queue.clear()
      }
      observer.queue.push(event)
    }
  }

  /** `filter` is a comma-separated list of event types. */
  open(filter?: string): Feed<StudioObservabilityEvent> {
    const known: readonly string[] = StudioObservabilityEventType.enum
    const types = filter?.split(',').flatMap((type) => type.trim() || [])
    if (types && (!types.length || types.some((type) => !known.includes(type)))) {
      throw new StudioError('bad_request', `type must list only ${known.join(', ')}.`)
    }
    const observer: Observer = { types, queue: new BatchQueue(), missed: 0 }
    this.#observers.add(observer)
    this.#relay?.startListening()
    async function* batches(): AsyncGenerator<StudioObservabilityEvent[]> {
      for await (const batch of observer.queue) {
        const count = observer.missed
        observer.missed = 0
        yield count ? [{ type: 'missed', count }, ...batch] : batch
      }
    }
    return new Feed(batches(), () => {
      this.#observers.delete(observer)
      if (!this.#observers.size) this.#relay?.stopListening()
      observer.queue.end()
    })
  }
}
