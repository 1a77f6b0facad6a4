import type { AgentRunStreamEvent, StudioRun } from '@greenroom/studio-types'
import { isActive, isStudioError, ResumeFilter } from '@greenroom/studio-types/views'
import { readLines } from './transport.ts'

export interface RunSource {
  /** The answer that opened the stream. */
  first: Response
  after: number
  attach(after: number): Promise<Response>
  read(): Promise<StudioRun>
  reconnectForMs: number
  signal?: AbortSignal
}

/** The events of a run with no gap or repeat, however often the connection or the server goes away. */
export async function* follow({
  first,
  after,
  attach,
  read,
  reconnectForMs,
  signal,
}: RunSource): AsyncGenerator<AgentRunStreamEvent> {
  const filter = new ResumeFilter(after)
  let response: Response | undefined = first
  let waitedMs = 0
  for (; ; response = undefined) {
    try {
      response ??= await attach(filter.seq)
      waitedMs = 0
      filter.rewind()
      let last: AgentRunStreamEvent | undefined
      for await (const event of readLines<AgentRunStreamEvent>(response)) {
        if (event.type === 'heartbeat') continue
        last = event
        const fresh = filter.pass(event)
        if (fresh) yield fresh
      }
      if (last?.type === 'final' || last?.type === 'error') return
      // A server that shuts down ends its streams cleanly too.
      const run = await read()
      if (!isActive(run.status) && run.lastSeq <= filter.seq) return
    } catch (error) {
      const refused = isStudioError(error) && error.code !== 'internal_error' && error.code !== 'unavailable'
      if (refused || signal?.aborted || waitedMs >= reconnectForMs) throw error
    }
    const delayMs = Math.min(100 + waitedMs / 2, 2000)
    waitedMs += delayMs
    await new Promise((resolve) => setTimeout(resolve, delayMs))
  }
}
