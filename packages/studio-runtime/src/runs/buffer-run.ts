import { type AgentRunStreamEvent, StudioError } from '@greenroom/studio-types'
import { type Feed, RunReply } from '../replies.ts'

/** A buffered run is a stream that is read until `pick` finds the answer. It waits through pauses. */
export function bufferRun<Value>(
  feed: Feed<AgentRunStreamEvent>,
  pick: (event: AgentRunStreamEvent) => Value | undefined,
): RunReply<Value> {
  const { runId = '' } = feed
  async function collect(): Promise<Value> {
    let last: AgentRunStreamEvent | undefined
    for await (const batch of feed.batches) {
      for (const event of batch) {
        const value = pick(event)
        if (value !== undefined) return value
        last = event
      }
    }
    if (last?.type === 'error')
      throw new StudioError('internal_error', last.error.message, { ...last.error, runId })
    const status = last?.type === 'run_status' ? last.status : 'running'
    const reason = last?.type === 'run_status' && last.reason ? ` ${last.reason}` : ''
    throw new StudioError('conflict', `The run has no answer: it is ${status}.${reason}`, { runId, status })
  }
  return new RunReply(runId, collect().finally(feed.close), feed.close)
}
