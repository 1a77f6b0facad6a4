import type { RuntimeContext } from '@greenroom/studio-runtime'
import { LINE_LIFE_MS, type Switchboard } from './switchboard.ts'

const CALLS_PER_PASS = 200

/** Renews the calls whose line is here, and ends those that nobody has renewed or written to. */
export async function keepUpCalls({ stores }: RuntimeContext, switchboard: Switchboard): Promise<void> {
  const now = Date.now()
  const calls = [...switchboard.calls.values()]
  const aging = calls.filter(
    ({ conversation, log }) => conversation && log.expiresAt < now + LINE_LIFE_MS * 0.75,
  )
  if (aging.length)
    await stores.calls.renew(
      aging.map(({ id }) => id),
      now + LINE_LIFE_MS,
    )
  for (const { log } of aging) log.expiresAt = now + LINE_LIFE_MS

  const abandoned = await stores.calls.abandoned(now, CALLS_PER_PASS)
  await Promise.all(abandoned.map((record) => switchboard.expire(record)))
  // What is left of the expired ones has gone on at another gateway.
  for (const call of calls) if (call.isOpen && call.log.expiresAt < now - LINE_LIFE_MS) call.release()
}
