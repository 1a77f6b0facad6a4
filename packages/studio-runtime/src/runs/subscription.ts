import { BatchQueue } from '@greenroom/agent-core/engine'
import type { AgentRunStreamEvent, Draft } from '@greenroom/studio-types'

const MAX_QUEUED_EVENTS = 8192

/** One reader's place in a live run. It holds what comes after `seq` and after the text of `drafts`. */
export class Subscription {
  readonly seq: number
  readonly drafts: Draft[]
  readonly queue: BatchQueue<AgentRunStreamEvent> = new BatchQueue()
  /** Set when the reader has been given the end of the run. */
  isComplete = false
  isOpen = true
  #skip: number

  /** The first `skip` events that it is sent came before its place. */
  constructor(seq: number, drafts: Draft[], skip: number) {
    this.seq = seq
    this.drafts = drafts
    this.#skip = skip
  }

  /** A reader that falls behind is cut off, and catches up from the store. The run never waits for it. */
  push(event: AgentRunStreamEvent): void {
    if (this.#skip > 0) this.#skip--
    else if (this.queue.size < MAX_QUEUED_EVENTS) this.queue.push(event)
    else this.close()
  }

  close(isComplete = false): void {
    this.isComplete ||= isComplete && this.isOpen
    this.isOpen = false
    this.queue.end()
  }
}
