import { setTimeout as sleep } from 'node:timers/promises'
import { inRounds } from '../sampling.ts'
import { withServers } from '../systems/server.ts'
import type { Workload } from '../workload.ts'

export const memory: Workload = {
  summary: 'Resident memory at rest, after one chat run',
  run: ({ systems, quick }) =>
    withServers(systems, async (servers) => {
      for (const server of servers) {
        await server.run({ deltas: 200 })
        await server.checkStored()
      }
      await sleep(quick ? 500 : 5000)
      const medians = await inRounds(servers, 1, async ({ process }) => ({
        mb: (await process.usage()).rss / 1e6,
      }))
      return [{ name: 'idle memory, MB', figures: medians('mb'), goals: { floor: { atMost: 1.4 } } }]
    }),
}
