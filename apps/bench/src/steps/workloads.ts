import { setTimeout as sleep } from 'node:timers/promises'
import { inRounds, load, median, timeMs } from '../sampling.ts'
import type { Launch } from '../server-process.ts'
import { floor } from '../systems/greenroom.ts'
import type { Measure, Workload } from '../workload.ts'
import { CASES, run, runFor, withServer } from './driver.ts'
import { type Contender, stepPeers } from './peers.ts'

const overHttp = (name: string, launch?: Launch): Contender => ({
  name,
  measure: (cases, seconds) =>
    withServer(async (http) => {
      const rates: number[] = []
      let total = 0
      for (const each of cases) {
        const warmUp = await runFor(http, each, seconds * 1000)
        const { runs, stepsPerSecond } = await runFor(http, each, seconds * 1000)
        total += warmUp.runs + runs
        rates.push(stepsPerSecond)
      }
      const { traces } = (await http.json<{ counts: { traces: number } }>('/status')).counts
      if (traces !== total) throw new Error(`${total} runs were made, and ${traces} stored.`)
      return rates
    }, launch),
})

export const steps: Workload = {
  summary: 'Step agents of 10 and 100 trivial steps, each committed; 1 and 32 runs at a time',
  async run({ peers, quick }) {
    const contenders = [
      overHttp('Greenroom'),
      overHttp(floor.name, floor.launch()),
      ...(peers ? stepPeers() : []),
    ]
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
