import { ServerProcess } from '../server-process.ts'
import type { Measure, Workload } from '../workload.ts'
import { jobs } from './jobs.ts'

const TENTH = 'A tenth of it'

async function figuresOf(job: string, size: number): Promise<Record<string, number>> {
  const worker = await ServerProcess.launch({
    script: new URL('./worker.mjs', import.meta.url),
    env: { JOB: job, SIZE: String(size) },
  })
  return JSON.parse(await worker.listening().finally(() => worker.stop()))
}

export const large: Workload = {
  summary: 'Large sessions, traces, tool lists, results, graphs and directories, against a tenth of each',
  async run() {
    const measures: Measure[] = []
    for (const [name, { size, unit, needsDocker }] of Object.entries(jobs)) {
      if (needsDocker && !process.env.DOCKER_HOST) {
        console.error(`Skipping the ${name}. Source .ci/docker.sh.`)
        continue
      }
      const tenth = await figuresOf(name, size / 10)
      for (const [task, figure] of Object.entries(await figuresOf(name, size))) {
        measures.push({
          name: `${size.toLocaleString('en')} ${unit}: ${task}`,
          figures: { Greenroom: figure, [TENTH]: tenth[task] ?? Number.NaN },
          goals: { [TENTH]: { atMost: 10 } },
        })
      }
    }
    return measures
  },
}
