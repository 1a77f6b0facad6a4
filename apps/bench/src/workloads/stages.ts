import { inRounds, load } from '../sampling.ts'
import { type Server, withServer } from '../systems/server.ts'
import type { Context, Measure, Workload } from '../workload.ts'

const STEPS = 'Step agent'
const chains = [
  { name: 'Greenroom', path: '/pipelines/chain/runs', body: { input: 0 } },
  { name: STEPS, path: '/step-agents/chain/runs', body: { input: 0, waitMs: 30_000 } },
]

async function measure(
  { http }: Server,
  length: number,
  concurrency: number,
  { quick }: Context,
): Promise<Measure> {
  async function sample({ path, body }: (typeof chains)[number]): Promise<{ rate: number }> {
    const start = performance.now()
    const runs = await load(
      concurrency,
      () => performance.now() < start + (quick ? 300 : 1500),
      async () => {
        const { output } = await http.json<{ output: unknown }>(path, body)
        if (output !== length) throw new Error(`${path} counted ${output} of ${length}.`)
      },
    )
    return { rate: (runs * length * 1000) / (performance.now() - start) }
  }
  await inRounds(chains, 1, sample)
  const medians = await inRounds(chains, quick ? 1 : 3, sample)
  return {
    name: `${length} stages, ${concurrency} at a time, stages/s`,
    figures: medians('rate'),
    goals: { [STEPS]: { atLeast: 1 } },
  }
}

export const stages: Workload = {
  summary: 'Pipelines of trivial stages, each committed, against step agents of as many steps',
  async run(context) {
    const measures: Measure[] = []
    for (const length of [10, 100]) {
      const launch = {
        script: new URL('../servers/stages.mjs', import.meta.url),
        env: { CHAIN_LENGTH: String(length) },
      }
      await withServer({ ...context.greenroom, launch: () => launch }, async (server) => {
        for (const concurrency of [1, 32]) measures.push(await measure(server, length, concurrency, context))
      })
    }
    return measures
  },
}
