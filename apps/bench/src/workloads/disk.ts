import { type Server, withServer } from '../systems/server.ts'
import type { System } from '../systems/system.ts'
import type { Measure, Workload } from '../workload.ts'

const goals = { 'the text': { atMost: 5 } }

/** In kB. */
function sizesAfter(
  system: System,
  turns: number,
  beforeStop?: (server: Server) => Promise<unknown>,
): Promise<Record<string, number>> {
  return withServer(system, async (server) => {
    const sessionId = await server.createSession()
    let characters = 0
    for (let turn = 0; turn < turns; turn++) {
      characters += await server.run({ deltas: 200, history: turn * 2 }, { sessionId })
    }
    await server.checkStored()
    await beforeStop?.(server)
    return { 'the text': characters / 1000, [system.name]: (await server.stop()) / 1000 }
  })
}

export const disk: Workload = {
  summary: 'The size on disk of one session of 200 chat turns, and of 400, after a clean shutdown',
  async run({ greenroom, systems, quick }) {
    const measures: Measure[] = []
    for (const turns of quick ? [200] : [200, 400]) {
      const figures: Record<string, number> = {}
      for (const system of systems) Object.assign(figures, await sizesAfter(system, turns))
      // The search index lags behind turns as quick as these, until a search makes it catch up.
      const indexed = await sizesAfter(greenroom, turns, ({ http }) => http.json('/runs?q=word'))
      measures.push(
        { name: `disk after ${turns} turns, kB`, figures, goals },
        { name: `disk after ${turns} turns and a search, kB`, figures: indexed, goals },
      )
    }
    return measures
  },
}
