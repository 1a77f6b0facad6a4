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

  constructor(seq: number, drafts: Draft[]) {
    this.seq = seq
    this.drafts = drafts
  }

  /** A reader that falls behind is cut off, and catches up from the store. The run never waits for it. */
  push(event: AgentRunStreamEvent): void {
    if (this.queue.size < MAX_QUEUED_EVENTS) this.queue.push(event)
    else this.close()
  }

  close(): void {
    this.isOpen = false
    this.queue.end()
  }
}
