import type { AgentRunStreamEvent, StudioToolApproval, UiChunk, UiPart } from '@greenroom/studio-types'
import { Feed } from '../replies.ts'
import { ChunkWriter } from './chunk-writer.ts'

export interface Attachment {
  /** A pause before this event is over. */
  lastSeq?: number
  /** The approvals that the client has answered. It has the message up to their requests, and is not sent that again. */
  answered?: string[]
  /** The parts of that message. */
  parts?: UiPart[]
}

/** A run's feed as a UI message stream. It ends with the run, or when the run waits for an approval from the client. */
export function chunkFeed(
  feed: Feed<AgentRunStreamEvent>,
  { lastSeq = 0, answered = [], parts = [] }: Attachment = {},
): Feed<UiChunk> {
  const writer = new ChunkWriter()
  const unseen = new Set(answered)
  const unanswered = (): StudioToolApproval[] =>
    [...writer.pending.values()].filter(({ id }) => !answered.includes(id))
  const waitsForClient = (event: AgentRunStreamEvent): boolean =>
    event.type === 'run_status' &&
    event.status === 'paused' &&
    (event.seq ?? 0) >= lastSeq &&
    unanswered().length > 0

  async function* batches(): AsyncGenerator<UiChunk[]> {
    for await (const batch of feed.batches) {
      const pause = batch.findIndex((event) => {
        writer.add(event)
        if (unseen.size) writer.take()
        if (event.type === 'tool_approval_request' && unseen.delete(event.approval.id)) writer.adopt(parts)
        return waitsForClient(event)
      })
      if (pause >= 0) {
        writer.gather(unanswered())
        break
      }
      yield writer.take()
    }
    writer.end()
    yield writer.take()
  }
  return new Feed(batches(), feed.close, feed.runId)
}
