import type { Script } from '../script.ts'
import { measureThroughput } from '../throughput.ts'
import type { Workload } from '../workload.ts'

export const chat: Workload = manyRuns(
  'chat',
  'A new session, then a streamed run of 200 deltas; 16 at a time',
  { deltas: 200 },
)

export const tool: Workload = manyRuns('tool', 'As chat, with one tool call and then 50 deltas', {
  deltas: 50,
  tool: true,
})

function manyRuns(name: string, summary: string, script: Omit<Script, 'seed'>): Workload {
  return {
    summary,
    async run(context) {
      const { runsPerSecond, cpuMsPerRun } = await measureThroughput(context, script, 16)
      return [
        {
          name: `${name}, runs/s`,
          figures: runsPerSecond,
          goals: { floor: { atLeast: 0.6 }, Mastra: { atLeast: 25 } },
        },
        { name: `${name}, server CPU ms a run`, figures: cpuMsPerRun },
      ]
    },
  }
}
