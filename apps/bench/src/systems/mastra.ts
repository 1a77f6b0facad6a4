import type { Http } from '../http.ts'
import { installPeer } from '../peers.ts'
import type { RunRequest, System } from './system.ts'

const resourceId = 'bench'
const SAVED_AT_ONCE = 500

/** Without these, Mastra calls out. */
const env = {
  MASTRA_TELEMETRY_DISABLED: '1',
  MASTRA_OFFLINE: '1',
  MASTRA_AUTO_REFRESH_PROVIDERS: 'false',
  MASTRA_AUTO_REFRESH_PRICING: 'false',
}

export const mastra: System = {
  name: 'Mastra',
  launch: () => ({ script: new URL('server.mjs', installPeer('mastra')), env }),
  createSession: async (http) =>
    (await http.json<{ id: string }>('/api/memory/threads?agentId=bench', { resourceId })).id,
  run,
  async runAfter(http, earlier, request) {
    const messages = earlier.map(({ role, text }, index) => ({
      id: `${request.sessionId}-${index}`,
      threadId: request.sessionId,
      resourceId,
      role,
      createdAt: new Date(index * 1000),
      content: { format: 2, parts: [{ type: 'text', text }] },
    }))
    while (messages.length) {
      await http.json('/api/memory/save-messages?agentId=bench', {
        messages: messages.splice(0, SAVED_AT_ONCE),
      })
    }
    return run(http, request)
  },
  async countRuns(http) {
    await http.json('/flush', {})
    return (await http.json<{ pagination: { total: number } }>('/api/observability/traces?perPage=1'))
      .pagination.total
  },
}

async function run(http: Http, { sessionId, prompt, onDelta }: RunRequest): Promise<boolean> {
  const body = { messages: prompt, memory: { thread: sessionId, resource: resourceId } }
  let finished = false
  await http.lines('/api/agents/bench/stream', body, (line) => {
    if (!line.startsWith('data: {')) return
    const event: { type: string; payload: { text: string } } = JSON.parse(line.slice('data: '.length))
    if (event.type === 'text-delta') onDelta(event.payload.text)
    else if (event.type === 'finish') finished = true
    else if (event.type === 'error') throw new Error(`The run failed: ${line}`)
  })
  return finished
}
