import type { RollupStore, RunTally } from '@greenroom/studio-types'
import { addTally, emptyTally, OVERVIEW_RANGES, tallyOf } from '@greenroom/studio-types/views'
import { sql } from 'kysely'
import type { Database } from '../database/database.ts'
import { statement, statements } from '../database/statement.ts'
import { type StoredRun, toRun } from '../runs/run-row.ts'
import { type Backlog, backlog, waiting } from './backlog.ts'
import { UNTALLIED } from './migration.ts'

interface Key {
  stepMs: number
  at: number
  agentId: string
}

const endedRuns = waiting('runs', UNTALLIED)

const takeRuns = statement(
  () =>
    sql<StoredRun>`update runs set tallied = 1 where n in ${endedRuns} returning id, status, session_id, data`,
)

const selectTally = statement((db, $: Key) =>
  db
    .selectFrom('run_tallies')
    .select('data')
    .where('step_ms', '=', $.stepMs)
    .where('at', '=', $.at)
    .where('agent_id', '=', $.agentId),
)

const putTally = statement((db, $: Key & { data: string }) =>
  db
    .insertInto('run_tallies')
    .values({ step_ms: $.stepMs, at: $.at, agent_id: $.agentId, data: $.data })
    .onConflict((row) =>
      row.columns(['step_ms', 'at', 'agent_id']).doUpdateSet({ data: sql`excluded.data` }),
    ),
)

const selectTallies = statements((byAgent: boolean) =>
  statement((db, $: { stepMs: number; from: number; agentId?: string }) =>
    db
      .selectFrom('run_tallies')
      .select(['at', 'agent_id', 'data'])
      .where('step_ms', '=', $.stepMs)
      .where('at', '>=', $.from)
      .$if(byAgent, (rows) => rows.where(sql<boolean>`agent_id = ${$.agentId}`)),
  ),
)

export const untallied: Backlog = backlog(endedRuns, async (tx) => {
  const rows = await tx.all(takeRuns, {})
  const sums = new Map<string, Key & { tally: RunTally }>()
  for (const row of rows) {
    const run = toRun(row)
    const agentId = run.targetId
    const tally = tallyOf(run)
    for (const { stepMs } of Object.values(OVERVIEW_RANGES)) {
      const at = Math.floor((run.endedAt ?? run.startedAt) / stepMs) * stepMs
      const key = `${stepMs} ${at} ${agentId}`
      const sum = sums.getOrInsertComputed(key, () => ({ stepMs, at, agentId, tally: emptyTally() }))
      addTally(sum.tally, tally)
    }
  }
  for (const { tally, ...key } of sums.values()) {
    const [stored] = await tx.all(selectTally, key)
    await tx.run(putTally, {
      ...key,
      data: JSON.stringify(stored ? addTally(tally, JSON.parse(stored.data)) : tally),
    })
  }
  return rows.length
})

export async function readTallies(
  db: Database,
  query: Parameters<RollupStore['tallies']>[0],
): ReturnType<RollupStore['tallies']> {
  await untallied.catchUp(db)
  const rows = await db.all(selectTallies(query.agentId !== undefined), query)
  return rows.map(({ at, agent_id, data }) => ({ at, agentId: agent_id, tally: JSON.parse(data) }))
}
