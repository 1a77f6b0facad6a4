import { withServer } from '../systems/server.ts'
import type { Measure, Workload } from '../workload.ts'

export const disk: Workload = {
  summary: 'The size on disk of one session of 200 chat turns, and of 400, after a clean shutdown',
  async run({ systems, quick }) {
    const measures: Measure[] = []
    for (const turns of quick ? [200] : [200, 400]) {
      const figures: Record<string, number> = {}
      for (const system of systems) {
        await withServer(system, async (server) => {
          const sessionId = await server.createSession()
          let characters = 0
          for (let turn = 0; turn < turns; turn++) {
            characters += await server.run({ deltas: 200, history: turn * 2 }, { sessionId })
          }
          await server.checkStored()
          figures['the text'] = characters / 1000
          figures[system.name] = (await server.stop()) / 1000
        })
      }
      measures.push({ name: `disk after ${turns} turns, kB`, figures, goals: { 'the text': { atMost: 5 } } })
    }
    return measures
  },
}
