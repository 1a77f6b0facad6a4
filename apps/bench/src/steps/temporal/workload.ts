import { randomUUID } from 'node:crypto'
import type { Http } from '../../http.ts'
import { inRounds } from '../../sampling.ts'
import type { Measure, Workload } from '../../workload.ts'
import { runFor, withServer } from '../driver.ts'
import type { Case } from '../peers.ts'

const BARE = 'bare activity'
const CASES: Case[] = [
  { steps: 10, concurrency: 1 },
  { steps: 100, concurrency: 1 },
  { steps: 10, concurrency: 32 },
]

export const temporal: Workload = {
  summary: 'A step on Temporal against a bare activity on the same server, at BENCH_TEMPORAL_ADDRESS',
  async run({ quick }) {
    const address = process.env.BENCH_TEMPORAL_ADDRESS
    if (!address) {
      console.error('Temporal is left out: run `temporal server start-dev`, and set BENCH_TEMPORAL_ADDRESS.')
      return []
    }
    const launch = (script: string) => ({
      script: new URL(script, import.meta.url),
      env: { TEMPORAL_ADDRESS: address, TASK_QUEUE: `bench-${randomUUID()}` },
    })
    return withServer(
      (ours) => withServer((bare) => compare(ours, bare, quick ? 3 : 7), launch('bare-server.mjs')),
      launch('../server.mjs'),
    )
  },
}

async function compare(ours: Http, bare: Http, rounds: number): Promise<Measure[]> {
  const servers = [
    { name: 'Greenroom', http: ours },
    { name: BARE, http: bare },
  ]
  for (const { http } of servers) await runFor(http, { steps: 10, concurrency: 8 }, 2000)
  const measures: Measure[] = []
  for (const each of CASES) {
    const medians = await inRounds(servers, rounds, async ({ http }) => ({
      ms: 1000 / (await runFor(http, each, 1500)).stepsPerSecond,
    }))
    measures.push({
      name: `on Temporal, ${each.steps} steps, ${each.concurrency} at a time, ms a step`,
      figures: medians('ms'),
      goals: { [BARE]: { atMost: 1.3 } },
    })
  }
  return measures
}
