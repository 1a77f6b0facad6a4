import { setTimeout as sleep } from 'node:timers/promises'
import { inRounds, percentile } from '../sampling.ts'
import { clock } from '../script.ts'
import { floor } from '../systems/greenroom.ts'
import { type Server, withServers } from '../systems/server.ts'
import type { Workload } from '../workload.ts'

const STREAMS = 500
const PER_SECOND = 50
const RAMP_MS = 1000

export const paced: Workload = {
  summary: '500 streams at once, each of 50 deltas a second: the delay from model to client',
  run({ greenroom, quick }) {
    const script = { deltas: (quick ? 2 : 6) * PER_SECOND, intervalMs: 1000 / PER_SECOND }

    async function sample(server: Server): Promise<{ p50: number; p99: number }> {
      const delays: number[] = []
      function onDelta(text: string): void {
        // A server may merge deltas.
        for (const due of text.trimEnd().split(' ')) delays.push(clock() - Number(due))
      }
      const streams = Array.from({ length: STREAMS }, async (_, index) => {
        await sleep((index * RAMP_MS) / STREAMS)
        await server.run(script, { onDelta })
      })
      await Promise.all(streams)
      await server.checkStored()
      return { p50: percentile(delays, 0.5), p99: percentile(delays, 0.99) }
    }

    // These are more deltas a second than Mastra streams, so its delay would only show the length of the run.
    return withServers([greenroom, floor], async (servers) => {
      await inRounds(servers, 1, sample)
      const medians = await inRounds(servers, quick ? 1 : 3, sample)
      return [
        { name: 'paced, median delay, ms', figures: medians('p50') },
        { name: 'paced, p99 delay, ms', figures: medians('p99'), goals: { floor: { atMost: 2 } } },
      ]
    })
  },
}
