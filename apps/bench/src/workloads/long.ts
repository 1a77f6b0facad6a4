import { measureThroughput } from '../throughput.ts'
import type { Workload } from '../workload.ts'

const deltas = 5000

export const long: Workload = {
  summary: 'One stream of 5,000 deltas at a time',
  async run(context) {
    const { runsPerSecond, cpuMsPerRun } = await measureThroughput(context, { deltas }, 1)
    const figures = Object.fromEntries(
      Object.entries(runsPerSecond).map(([name, runs]) => [name, runs * deltas]),
    )
    return [
      { name: 'long, deltas/s', figures, goals: { floor: { atLeast: 0.5 } } },
      { name: 'long, server CPU ms a run', figures: cpuMsPerRun },
    ]
  },
}
