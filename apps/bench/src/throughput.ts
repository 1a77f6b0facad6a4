import { inRounds, load } from './sampling.ts'
import type { Script } from './script.ts'
import { type Server, withServers } from './systems/server.ts'
import type { Context } from './workload.ts'

export interface Throughput {
  runsPerSecond: Record<string, number>
  /** Of the server's process. Other load on the machine moves it less than it moves a rate. */
  cpuMsPerRun: Record<string, number>
}

/** Each system runs the script in new sessions, as fast as it can, after a round to warm up. */
export function measureThroughput(
  { systems, quick }: Context,
  script: Omit<Script, 'seed'>,
  concurrency: number,
): Promise<Throughput> {
  async function sample(server: Server): Promise<Record<keyof Throughput, number>> {
    const before = await server.process.usage()
    const start = performance.now()
    const deadline = start + (quick ? 1000 : 3000)
    const runs = await load(
      concurrency,
      () => performance.now() < deadline,
      () => server.run(script),
    )
    const seconds = (performance.now() - start) / 1000
    // This also waits for writes in the background, which would else slow the next system.
    await server.checkStored()
    const after = await server.process.usage()
    return { runsPerSecond: runs / seconds, cpuMsPerRun: (after.cpuMs - before.cpuMs) / runs }
  }

  return withServers(systems, async (servers) => {
    await inRounds(servers, 1, sample)
    const medians = await inRounds(servers, quick ? 1 : 3, sample)
    return { runsPerSecond: medians('runsPerSecond'), cpuMsPerRun: medians('cpuMsPerRun') }
  })
}
