// Does one job at one size, in a process of its own, so that its peak memory is the job's.
import { Studio } from '@greenroom/studio'
import { createStudioClient } from '@greenroom/studio-client'
import { median, timeMs } from '../sampling.ts'
import { jobs } from './jobs.ts'

const ROUNDS = 5

const size = Number(process.env.SIZE)
const job = jobs[process.env.JOB ?? '']
if (!job) throw new Error('JOB names no job.')

const before = process.memoryUsage().rss
const { targets, tasks, close } = await job.prepare(size)
const studio = await new Studio(targets).start({ port: 0, log: false })
const figures: Record<string, number> = {}
try {
  const client = createStudioClient({ baseUrl: studio.url })
  for (const [name, task] of Object.entries(await tasks(client, studio.url))) {
    // A search makes the index catch up, so that no task pays for the runs of the one before.
    await client.listRuns({ q: 'go' })
    const times: number[] = []
    for (let round = 0; round < ROUNDS; round++) {
      const ms = await timeMs(async () => {
        const got = await task()
        if (!(got >= size)) throw new Error(`${name} gave ${got} of ${size}.`)
      })
      times.push(ms)
    }
    figures[`${name}, ms`] = median(times)
  }
  figures['growth of peak memory, MB'] = (process.resourceUsage().maxRSS * 1024 - before) / 1e6
} finally {
  await Promise.all([studio.close(), close?.()])
}
process.send?.(JSON.stringify(figures))
