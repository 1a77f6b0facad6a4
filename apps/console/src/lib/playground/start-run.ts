import type { UserMessage } from '@greenroom/studio-types'
import { api } from '../api.ts'

/** Resolves once the server has stored the run. It goes on without this request, and the transcript attaches to it. */
export async function startRun(
  agentId: string,
  sessionId: string,
  message: UserMessage,
  model: string,
): Promise<void> {
  const request = new AbortController()
  await api.runAgent(
    { agentId, sessionId, message, model: model || undefined, stream: true },
    { signal: request.signal },
  )
  request.abort()
}
