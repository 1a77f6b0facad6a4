import type { AgentRunStreamEvent, Draft } from '@greenroom/studio-types'
import { Subscription } from './subscription.ts'

/**
 * The stream of a live run, for all its readers. A journal event is held until it is stored, and deltas
 * wait behind it, so the model need not wait for the disk and readers still see things in order.
 */
export class Broadcast {
  readonly #subscriptions = new Set<Subscription>()
  #held: AgentRunStreamEvent[] = []
  /** Where in `#held` the events start that the write under way does not hold. */
  #unwritten: number | undefined

  subscribe(seq: number, drafts: Draft[]): Subscription {
    for (const other of this.#subscriptions) if (!other.isOpen) this.#subscriptions.delete(other)
    const subscription = new Subscription(seq, drafts, this.#held.length)
    this.#subscriptions.add(subscription)
    return subscription
  }

  hold(shown: AgentRunStreamEvent[]): void {
    this.#unwritten ??= this.#held.length
    for (const event of shown) this.#held.push(event)
  }

  delta(event: AgentRunStreamEvent): void {
    if (this.#held.length) this.#held.push(event)
    else for (const subscription of this.#subscriptions) subscription.push(event)
  }

  writeStarted(): void {
    this.#unwritten = undefined
  }

  /** Sends what the write made safe to send, and gives it. */
  writeCommitted(): AgentRunStreamEvent[] {
    const ready = this.#held.splice(0, this.#unwritten ?? this.#held.length)
    if (this.#unwritten !== undefined) this.#unwritten = 0
    for (const subscription of this.#subscriptions) for (const event of ready) subscription.push(event)
    return ready
  }

  /** Ends every stream with an event that the store does not hold, in place of what was held. */
  fail(event: AgentRunStreamEvent): void {
    for (const { queue } of this.#subscriptions) queue.push(event)
    this.close(true)
  }

  /** Readers of a stream that is not complete go on from the store. */
  close(isComplete: boolean): void {
    for (const subscription of this.#subscriptions) subscription.close(isComplete)
  }
}
