import { load } from '../sampling.ts'
import type { Usage } from '../server-process.ts'
import { withServer } from '../systems/server.ts'
import type { Workload } from '../workload.ts'

export const soak: Workload = {
  summary: 'Memory after 100,000 tool runs, against memory after the first tenth',
  run: ({ greenroom, quick }) =>
    withServer(greenroom, async (server) => {
      async function usageAfter(runs: number): Promise<Usage> {
        await load(
          16,
          (started) => started < runs,
          () => server.run({ deltas: 50, tool: true }),
        )
        await server.checkStored()
        return server.process.usage('collect')
      }

      const runs = quick ? 5000 : 100_000
      const early = await usageAfter(runs / 10)
      const late = await usageAfter(runs - runs / 10)
      const baseline = `after ${(runs / 10).toLocaleString('en')}`
      const compare = (what: string, key: 'heapUsed' | 'rss') => ({
        name: `${what} after ${runs.toLocaleString('en')} runs, MB`,
        figures: { [server.name]: late[key] / 1e6, [baseline]: early[key] / 1e6 },
      })
      return [
        { ...compare('live heap', 'heapUsed'), goals: { [baseline]: { atMost: 1.1 } } },
        compare('resident memory', 'rss'),
      ]
    }),
}
