import { inRounds } from '../sampling.ts'
import { withServer } from '../systems/server.ts'
import type { Workload } from '../workload.ts'

export const startup: Workload = {
  summary:
    'From starting the process in an empty folder to its first answer, and to the end of its first run',
  async run({ systems, quick }) {
    // A peer installs itself on first use, which is no part of its start.
    for (const system of systems) system.launch()
    const medians = await inRounds(systems, quick ? 3 : 9, (system) => {
      const start = performance.now()
      return withServer(system, async (server) => {
        const sessionId = await server.createSession()
        const answer = performance.now() - start
        const { cpuMs } = await server.process.usage()
        await server.run({ deltas: 200 }, { sessionId })
        const run = performance.now() - start
        await server.checkStored()
        return { answer, cpuMs, run }
      })
    })
    return [
      { name: 'start to first answer, ms', figures: medians('answer'), goals: { floor: { atMost: 1.5 } } },
      { name: 'start to first answer, server CPU ms', figures: medians('cpuMs') },
      { name: 'start to first finished run, ms', figures: medians('run') },
    ]
  },
}
