import type { AgentRunStreamEvent, StudioStatusSummary } from '@greenroom/studio'
import type { Http } from '../http.ts'
import type { RunRequest, System, Turn } from './system.ts'

/** Most lines. Parsing them as JSON would make the driver as slow as the floor, and flatter Greenroom. */
const PLAIN_DELTA = /^\{"type":"text_delta","turn":\d+,"delta":"([^"\\]+)"}$/

export function greenroom(nodeArgs: string[] = []): System {
  return {
    name: 'Greenroom',
    launch: () => ({ script: new URL('../servers/greenroom.mjs', import.meta.url), nodeArgs }),
    createSession: async (http) => (await http.json<{ id: string }>('/sessions', { agentId: 'bench' })).id,
    run: (http, request) => runAfter(http, [], request),
    runAfter,
    countRuns: async (http) => (await http.json<StudioStatusSummary>('/status')).counts.traces ?? 0,
  }
}

/** The floor answers the same requests. */
export const floor: System = {
  ...greenroom(),
  name: 'floor',
  launch: () => ({ script: new URL('../servers/floor.mjs', import.meta.url) }),
}

async function runAfter(
  http: Http,
  earlier: Turn[],
  { sessionId, prompt, onDelta }: RunRequest,
): Promise<boolean> {
  const messages = [...earlier, { role: 'user', text: prompt }].map(({ role, text }) => ({
    role,
    content: [{ type: 'text', text }],
  }))
  let finished = false
  await http.lines('/agents/bench/runs', { sessionId, messages, stream: true }, (line) => {
    const plain = PLAIN_DELTA.exec(line)?.[1]
    if (plain) return onDelta(plain)
    const event: AgentRunStreamEvent = JSON.parse(line)
    if (event.type === 'text_delta') onDelta(event.delta)
    else if (event.type === 'final') finished = true
    else if (event.type === 'error') throw new Error(`The run failed: ${line}`)
  })
  return finished
}
