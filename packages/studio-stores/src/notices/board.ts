import { randomUUID } from 'node:crypto'
import type { Board } from '@greenroom/studio-types'
import type { Driver } from '../database/dialect.ts'
import { withRetries } from '../database/retry.ts'

const KEPT_MS = 30_000

const INSERT = 'insert into posts (sender, n, topic, data) values ($1, $2, $3, $4) on conflict do nothing'
const SELECT = `
  select sender, n, data from posts
  where topic = $1 and sender <> $2 and n > coalesce(($3::jsonb ->> sender)::bigint, 0)
    and at > now() - $4::float8 * interval '1 ms'
  order by at, n`
const PRUNE = `
  delete from posts where (sender, n) in (
    select sender, n from posts where at < now() - interval '${KEPT_MS} ms' for update skip locked)`

/** On PostgreSQL. One sender's posts commit in order, so a reader needs only the last number of each. */
export function createBoard(driver: Driver): Board {
  const self = randomUUID()
  let count = 0
  let lastPost: Promise<unknown> = Promise.resolve()
  let prunedAt = performance.now()

  async function prune(): Promise<void> {
    if (performance.now() - prunedAt < KEPT_MS) return
    prunedAt = performance.now()
    await withRetries(driver, (connection) => connection.run(PRUNE, []))
  }

  return {
    async post(topic, text) {
      const values = [self, ++count, topic, text]
      const posted = lastPost.then(() => withRetries(driver, (connection) => connection.run(INSERT, values)))
      lastPost = posted.catch(() => undefined)
      await posted
    },

    reader(topic) {
      const seen: Record<string, number> = {}
      return async (withinMs) => {
        await prune()
        const rows = await withRetries(driver, (connection) =>
          connection.all<{ sender: string; n: number; data: string }>(SELECT, [
            topic,
            self,
            JSON.stringify(seen),
            withinMs,
          ]),
        )
        for (const { sender, n } of rows) seen[sender] = Math.max(n, seen[sender] ?? 0)
        return rows.map(({ data }) => data)
      }
    },
  }
}
