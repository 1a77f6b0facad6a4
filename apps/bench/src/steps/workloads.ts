import { setTimeout as sleep } from 'node:timers/promises'
import type { StepRun } from '@greenroom/studio'
import { Http } from '../http.ts'
import { inRounds, load, median, timeMs } from '../sampling.ts'
import { ServerProcess } from '../server-process.ts'
import type { Measure, Workload } from '../workload.ts'
import { type Case, type Contender, stepPeers } from './peers.ts'

const CASES: Case[] = [1, 32].flatMap((concurrency) => [10, 100].map((steps) => ({ steps, concurrency })))

async function withServer<Result>(
  use: (http: Http, server: ServerProcess) => Promise<Result>,
): Promise<Result> {
  const server = await ServerProcess.launch({ script: new URL('server.mjs', import.meta.url) })
  const http = new Http(await server.listening())
  try {
    return await use(http, server)
  } finally {
    await http.close()
    await server.stop()
  }
}

/** Makes a run of `steps` steps, or one that pauses after them, and checks the reply. */
async function run(
  http: Http,
  agent: string,
  steps: number,
  status: StepRun['status'] = 'completed',
): Promise<void> {
  const body = { input: { n: 0, to: steps }, waitMs: 300_000 }
  const reply = await http.json<StepRun>(`/step-agents/${agent}/runs`, body)
  if (
    reply.status !== status ||
    reply.stepOrder !== steps ||
    (status === 'completed' && reply.output !== steps)
  ) {
    throw new Error(`A run of ${steps} steps gave ${JSON.stringify(reply)}`)
  }
}

const greenroom: Contender = {
  name: 'Greenroom',
  measure: (cases, seconds) =>
    withServer(async (http) => {
      const rates: number[] = []
      let total = 0
      for (const { steps, concurrency } of cases) {
        const runFor = async (ms: number) => {
          const start = performance.now()
          const runs = await load(
            concurrency,
            () => performance.now() - start < ms,
            () => run(http, `chain-${steps}`, steps),
          )
          total += runs
          return (runs * steps * 1000) / (performance.now() - start)
        }
        await runFor(seconds * 300)
        rates.push(await runFor(seconds * 1000))
      }
      const { traces } = (await http.json<{ counts: { traces: number } }>('/status')).counts
      if (traces !== total) throw new Error(`${total} runs were made, and ${traces} stored.`)
      return rates
    }),
}

export const steps: Workload = {
  summary: 'Step agents of 10 and 100 trivial steps, each committed; 1 and 32 runs at a time',
  async run({ peers, quick }) {
    const contenders = [greenroom, ...(peers ? stepPeers(peers) : [])]
    const medians = await inRounds(contenders, quick ? 1 : 3, async ({ measure }) =>
      Object.fromEntries((await measure(CASES, quick ? 1 : 2)).entries()),
    )
    const rates = CASES.map(({ steps, concurrency }, index): Measure => {
      const goal = { atLeast: concurrency === 1 ? 3 : 5 }
      return {
        name: `${steps} steps, ${concurrency} at a time, steps/s`,
        figures: medians(String(index)),
        goals: { Mastra: goal, LangGraph: goal, DBOS: goal },
      }
    })
    return [...rates, await longRun(quick ? 2000 : 10_000)]
  },
}

function longRun(length: number): Promise<Measure> {
  return withServer(async (http) => {
    const perStep = async (steps: number) => {
      const runs = length / steps
      return (
        ((await timeMs(() =>
          load(
            1,
            (started) => started < runs,
            () => run(http, 'loop', steps),
          ),
        )) *
          1000) /
        length
      )
    }
    await perStep(100)
    const rounds: [long: number, short: number][] = []
    for (let round = 0; round < 3; round++) rounds.push([await perStep(length), await perStep(100)])
    return {
      name: `one run of ${length} steps, µs a step`,
      figures: {
        Greenroom: median(rounds.map(([long]) => long)),
        'runs of 100': median(rounds.map(([, short]) => short)),
      },
      goals: { 'runs of 100': { atMost: 1.2 } },
    }
  })
}

export const signals: Workload = {
  summary: 'Memory and idle CPU with 100,000 paused step agents, against 1,000',
  run: ({ quick }) =>
    withServer(async (http, server) => {
      const idleAfter = async (added: number) => {
        await load(
          64,
          (started) => started < added,
          () => run(http, 'gate', 1, 'paused'),
        )
        // The search index catches up in the background.
        await sleep(quick ? 2000 : 10_000)
        const before = await server.usage('collect')
        await sleep(5000)
        const { cpuMs } = await server.usage()
        return { heap: before.heapUsed / 1e6, cpu: (cpuMs - before.cpuMs) / 5 }
      }
      const total = quick ? 10_000 : 100_000
      const few = await idleAfter(1000)
      const many = await idleAfter(total - 1000)
      const against = (key: keyof typeof few) => ({ Greenroom: many[key], '1,000 paused': few[key] })
      return [
        {
          name: `${total} paused, heap MB`,
          figures: against('heap'),
          goals: { '1,000 paused': { atMost: 1.2 } },
        },
        { name: `${total} paused, idle CPU ms/s`, figures: against('cpu') },
      ]
    }),
}
