import type { ControlStore, Place } from '@greenroom/studio-types'
import { sql } from 'kysely'
import type { Database } from '../database/database.ts'
import { statement } from '../database/statement.ts'
import type { Transaction } from '../database/transaction.ts'
import { byName } from './reading.ts'

/** A longer gap between two passes means that no gateway was serving. */
const LONGEST_GAP_MS = 30_000
const DAY_MS = 86_400_000

const isBehind = (now: number) => sql<boolean>`state = 'running' and metered_at < ${now}`

const selectAny = statement((db, $: { now: number }) =>
  db.selectFrom('apps').select('n').where(isBehind($.now)).limit(sql.lit(1)),
)

/** What another gateway is metering is left to it. */
const lockBehind = statement((db, $: { now: number }, dialect) =>
  db
    .selectFrom('apps')
    .select('n')
    .where(isBehind($.now))
    .$if(dialect.kind === 'postgres', (rows) => rows.forUpdate().skipLocked()),
)

const addSpan = statement(
  (_db, $: { apps: number[]; day: string; start: number; end: number }, dialect) => sql`
    insert into app_usage (org, env, day, name, ms)
    select org, env, ${$.day}, name, ${$.end} - case when metered_at > ${$.start} then metered_at else ${$.start} end
    from apps where ${dialect.isAnyOf('n', $.apps)} and metered_at < ${$.end}
    on conflict (org, env, day, name) do update set ms = app_usage.ms + excluded.ms`,
)

const advance = statement((db, $: { apps: number[]; now: number }, dialect) =>
  db
    .updateTable('apps')
    .set({ metered_at: $.now })
    .where(dialect.isAnyOf('n', $.apps))
    .where(isBehind($.now)),
)

const selectUsage = statement((db, $: Place & { since: string; until: string }) =>
  db
    .selectFrom('app_usage')
    .selectAll()
    .where('org', '=', $.org)
    .where('env', '=', $.env)
    .where('day', '>=', $.since)
    .where('day', '<', $.until),
)

/** Meters running apps whose rows this transaction has locked. */
export async function meterApps(tx: Transaction, apps: number[], now: number): Promise<void> {
  for (let start = now - LONGEST_GAP_MS; start < now;) {
    const end = Math.min(now, start - (start % DAY_MS) + DAY_MS)
    await tx.run(addSpan, { apps, day: new Date(start).toISOString().slice(0, 10), start, end })
    start = end
  }
  await tx.run(advance, { apps, now })
}

export function createMeter(db: Database): Pick<ControlStore, 'meter' | 'usage'> {
  return {
    async meter(now) {
      if ((await db.all(selectAny, { now })).length === 0) return
      await db.write(async (tx) => {
        const apps = (await tx.all(lockBehind, { now })).map(({ n }) => n)
        if (apps.length > 0) await meterApps(tx, apps, now)
      })
    },
    async usage(place, since, until) {
      const rows = await db.all(selectUsage, { ...place, since, until })
      return rows
        .sort((a, b) => Date.parse(a.day) - Date.parse(b.day) || byName(a, b))
        .map(({ ms, ...row }) => ({ ...row, seconds: ms / 1000 }))
    },
  }
}
