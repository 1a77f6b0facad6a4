import type { Pause, PauseFilter, PauseStore } from '@greenroom/studio-types'
import { sql } from 'kysely'
import type { Database } from '../database/database.ts'
import { firstKeys, readCursor, rowLimit, toPage, unindexed } from '../database/paging.ts'
import { statement, statements } from '../database/statement.ts'
import { endPause, type PauseRow, toPauseRow } from './pause-row.ts'

interface Shape extends Pick<PauseFilter, 'kind' | 'status'> {
  run: boolean
  agent: boolean
  session: boolean
}

type Args = Pick<PauseFilter, 'runId' | 'agentId' | 'sessionId' | 'limit'> & { after: number }

const selectPause = statement((db, $: { id: string }) =>
  db.selectFrom('pauses').select('data').where('id', '=', $.id),
)

const selectPage = statements((by: Shape) =>
  statement((db, $: Args, dialect) => {
    const kinds = by.kind ? [by.kind] : ['approval', 'question']
    const statuses = by.status ? [by.status] : ['pending', 'resolved']
    const pauses = db.selectFrom('pauses').select(['n', 'data']).orderBy('n')
    if (by.run || by.session) {
      return pauses
        .where('n', '>', $.after)
        .where(unindexed('kind'), 'in', kinds)
        .where(unindexed('status'), 'in', statuses)
        .$if(by.run, (rows) => rows.where(sql<boolean>`run_id = ${$.runId}`))
        .$if(by.session, (rows) => rows.where(sql<boolean>`session_id = ${$.sessionId}`))
        .$if(by.agent, (rows) => rows.where(sql<boolean>`${unindexed('agent_id')} = ${$.agentId}`))
        .limit(rowLimit($.limit))
    }
    const scope = sql`n > ${$.after} ${by.agent ? sql`and agent_id = ${$.agentId}` : sql``}`
    const ranges = kinds.flatMap((kind) =>
      statuses.map((status) => sql<boolean>`${scope} and kind = ${kind} and status = ${status}`),
    )
    return pauses.where('n', 'in', firstKeys(dialect, 'pauses', ranges, 'asc', $.limit))
  }),
)

const lockRun = statement((db, $: PauseRow, dialect) =>
  db.selectFrom('runs').select('n').where('id', '=', $.run_id).modifyEnd(dialect.forUpdate),
)

const wakeRun = statement((db, $: PauseRow) =>
  db.updateTable('runs').set({ wake_at: 0 }).where('id', '=', $.run_id),
)

function toPause({ data }: { data: string }): Pause {
  return JSON.parse(data)
}

export function createPauseStore(db: Database): PauseStore {
  return {
    async get(id) {
      const [row] = await db.all(selectPause, { id })
      return row && toPause(row)
    },

    async list({ kind, status, runId, agentId, sessionId, cursor, limit }) {
      const [after] = readCursor(cursor, 0)
      const by = { run: runId !== undefined, agent: agentId !== undefined, session: sessionId !== undefined }
      const args = { runId, agentId, sessionId, after, limit: limit + 1 }
      return toPage(await db.all(selectPage({ kind, status, ...by }), args), limit, toPause)
    },

    resolve(pause) {
      const row = toPauseRow(pause)
      return db.write(async (tx) => {
        // The run before the pause, as a journal write takes them, or the two could deadlock.
        await tx.all(lockRun, row)
        if (!(await tx.run(endPause, row))) return false
        await tx.run(wakeRun, row)
        return true
      })
    },
  }
}
