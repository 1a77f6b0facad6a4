import { setTimeout } from 'node:timers/promises'
import type { Awaitable, Connection, Driver } from './dialect.ts'

export const PATIENCE_MS = 5000
const LONGEST_PAUSE_MS = 50

/** Runs `work` on a connection. A lock or an outage is waited out between attempts, with the event loop free. */
export async function withRetries<Result>(
  driver: Driver,
  work: (connection: Connection) => Awaitable<Result>,
): Promise<Result> {
  let failedAt: number | undefined
  for (let pause = 1; ; pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)) {
    try {
      return await driver.use(work)
    } catch (error) {
      failedAt ??= performance.now()
      if (performance.now() - failedAt >= driver.patienceFor(error)) throw driver.explain(error) ?? error
    }
    await setTimeout(pause * (0.5 + Math.random()))
  }
}
