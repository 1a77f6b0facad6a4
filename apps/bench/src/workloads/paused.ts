import { load } from '../sampling.ts'
import { withServer } from '../systems/server.ts'
import type { Workload } from '../workload.ts'

const script = new URL('../servers/paused.mjs', import.meta.url)
const request = { message: JSON.stringify({ deltas: 1, seed: 0, tool: true }), stream: true }

/** Thrown to hang up. */
const HAS_PAUSED = new Error('The run has paused.')

export const paused: Workload = {
  summary: 'Memory with 11,000 runs that wait for an approval, against memory with 1,000',
  run: ({ greenroom, quick }) =>
    withServer({ ...greenroom, launch: () => ({ script }) }, async (server) => {
      async function pauseOne(): Promise<void> {
        const outcome = await server.http
          .lines('/agents/bench/runs', request, (line) => {
            if (line.includes('"status":"paused"')) throw HAS_PAUSED
          })
          .catch((error) => error)
        if (outcome !== HAS_PAUSED) throw new Error('A run did not pause.', { cause: outcome })
      }

      async function heapAfter(runs: number): Promise<number> {
        await load(16, (started) => started < runs, pauseOne)
        return (await server.process.usage('collect')).heapUsed / 1e6
      }

      const more = quick ? 1000 : 10_000
      const figures = { 'with 1,000': await heapAfter(1000), [server.name]: await heapAfter(more) }
      const name = `live heap with ${more.toLocaleString('en')} more paused runs, MB`
      return [{ name, figures, goals: { 'with 1,000': { atMost: 1.1 } } }]
    }),
}
