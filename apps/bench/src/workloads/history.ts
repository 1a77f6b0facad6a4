import { inRounds, load, timeMs } from '../sampling.ts'
import { expectedText } from '../script.ts'
import { type Server, withServers } from '../systems/server.ts'
import type { Turn } from '../systems/system.ts'
import type { Measure, Workload } from '../workload.ts'

const deltas = 200

export const history: Workload = {
  summary: 'One chat run on a session of 10 to 10,000 messages, all sent to the model',
  run: ({ systems, quick }) =>
    withServers(systems, async (servers) => {
      const warmUpMs = quick ? 300 : 2000
      for (const server of servers) {
        const deadline = performance.now() + warmUpMs
        await load(
          1,
          () => performance.now() < deadline,
          () => sample(server, 100),
        )
      }
      const measures: Measure[] = []
      for (const size of quick ? [10, 1000] : [10, 100, 1000, 10_000]) {
        const medians = await inRounds(servers, quick || size > 1000 ? 3 : 15, (server) =>
          sample(server, size),
        )
        const goals = size >= 1000 ? { floor: { atMost: 3 } } : undefined
        measures.push({ name: `history of ${size.toLocaleString('en')}, ms`, figures: medians('ms'), goals })
      }
      return measures
    }),
}

/** Times the second run of a new session. The first stores the history, and adds its last two messages. */
async function sample(server: Server, size: number): Promise<{ ms: number }> {
  const earlier = Array.from(
    { length: size - 2 },
    (_, seed): Turn => ({ role: seed % 2 ? 'assistant' : 'user', text: expectedText({ seed, deltas: 40 }) }),
  )
  const sessionId = await server.createSession()
  await server.run({ deltas, history: earlier.length }, { sessionId, earlier })
  const ms = await timeMs(() => server.run({ deltas, history: size }, { sessionId }))
  await server.checkStored()
  return { ms }
}
