import { Http } from '../http.ts'
import { timeMs } from '../sampling.ts'
import { type Launch, ServerProcess, type Usage } from '../server-process.ts'
import { mastra } from '../systems/mastra.ts'
import type { Workload } from '../workload.ts'

/** Runs the suite, and gives how many cases passed. */
type Drive = (http: Http, server: ServerProcess) => Promise<number>

const askLibrary: Drive = (http) => http.json('/', {})

/** Counts the passing cases that are stored. `heaps` gets the live heap at 10% and at 90% of the run. */
function askStudio(heaps: Promise<Usage>[]): Drive {
  return async (http, server) => {
    let runId = ''
    await http.lines('/evals/bench/runs', { stream: true }, (line) => {
      const event = JSON.parse(line)
      runId ||= event.runId
      if (
        event.type === 'eval_progress' &&
        event.cases.total / event.caseCount >= ([0.1, 0.9][heaps.length] ?? 2)
      )
        heaps.push(server.usage('collect'))
    })
    let passed = 0
    for (let query = ''; ;) {
      const page = await http.json<{ cases: unknown[]; nextCursor?: string }>(
        `/evals/bench/runs/${runId}/cases?outcome=pass&limit=1000${query}`,
      )
      passed += page.cases.length
      if (!page.nextCursor) return passed
      query = `&cursor=${page.nextCursor}`
    }
  }
}

export const evals: Workload = {
  summary: 'A suite of 10,000 cases with one exact-match metric; 16 at a time',
  async run({ quick, peers }) {
    const cases = quick ? 500 : 10_000

    async function casesPerSecond(
      launch: Launch,
      stored: boolean,
      drive: Drive,
      count: number,
    ): Promise<number> {
      const env = { ...launch.env, CASES: String(count), STORED: stored ? '1' : '' }
      const server = await ServerProcess.launch({ ...launch, env })
      let http: Http | undefined
      try {
        const client = new Http(await server.listening())
        http = client
        const ms = await timeMs(async () => {
          const passed = await drive(client, server)
          if (passed !== count) throw new Error(`${launch.script} passed ${passed} of ${count} cases.`)
        })
        return (count / ms) * 1000
      } finally {
        await http?.close()
        await server.stop()
      }
    }

    async function compare(name: string, stored: boolean, drive: Drive) {
      const script = new URL('../evals/greenroom.mjs', import.meta.url)
      const figures: Record<string, number> = {
        Greenroom: await casesPerSecond({ script }, stored, drive, cases),
      }
      if (peers) {
        const server = mastra.launch()
        figures.Mastra = await casesPerSecond(
          { ...server, script: new URL('evals.mjs', server.script) },
          stored,
          askLibrary,
          // Stored, the whole suite would take it many minutes.
          stored ? cases / 10 : cases,
        )
      }
      return { name, figures, goals: { Mastra: { atLeast: 5 } } }
    }

    const heaps: Promise<Usage>[] = []
    const speeds = [
      await compare('evals stored and traced, cases/s', true, askStudio(heaps)),
      await compare('evals as a library, cases/s', false, askLibrary),
    ]
    const [early = Number.NaN, late = Number.NaN] = (await Promise.all(heaps)).map(
      ({ heapUsed }) => heapUsed / 1e6,
    )
    const figures = { Greenroom: late, 'at 10%': early }
    return [
      ...speeds,
      { name: 'live heap at 90% of an eval, MB', figures, goals: { 'at 10%': { atMost: 1.1 } } },
    ]
  },
}
