import type { RunStore } from '@greenroom/studio-types'
import { sql } from 'kysely'
import type { Database } from '../database/database.ts'
import { rowLimit } from '../database/paging.ts'
import { statement } from '../database/statement.ts'
import { readThread } from '../forks/threads.ts'
import type { Search } from '../search/search.ts'
import { selectEvents, toEvent } from './events.ts'
import { journalWrite } from './journal-write.ts'
import { listRuns } from './list-runs.ts'
import { createOwnership } from './ownership.ts'
import { RUN_COLUMNS, toRun } from './run-row.ts'

/** No journal is longer, and it fits the columns that it is compared with. */
const MAX_INTEGER = 2 ** 31 - 1

const selectRun = statement((db, $: { id: string }) =>
  db.selectFrom('runs').select(RUN_COLUMNS).where('id', '=', $.id),
)

const selectByTrace = statement((db, $: { traceId: string }) =>
  db
    .selectFrom('runs')
    .select(RUN_COLUMNS)
    .where('trace_id', '=', $.traceId)
    .where('root_id', 'is', null)
    .orderBy('n', 'desc')
    .limit(sql.lit(1)),
)

const selectJournal = statement((db, $: { id: string; after: number; limit: number }) =>
  selectEvents(db)
    .where('run_id', '=', $.id)
    .where('seq', '>', $.after)
    .orderBy('seq')
    .limit(rowLimit($.limit)),
)

const selectDrafts = statement((db, $: { id: string }) =>
  db.selectFrom('drafts').select('data').where('run_id', '=', $.id),
)

const selectSetup = statement((db, $: { hash: string }) =>
  db.selectFrom('setups').select('data').where('hash', '=', $.hash),
)

export function createRunStore(db: Database, search: Search): RunStore {
  return {
    ...createOwnership(db),
    list: (filter) => listRuns(db, search, filter),

    async write(write) {
      if (write.drafts?.length) db.noteStreaming()
      return db.write(journalWrite(write))
    },

    async get(id) {
      const [row] = await db.all(selectRun, { id })
      return row && toRun(row)
    },

    async getByTraceId(traceId) {
      const [row] = await db.all(selectByTrace, { traceId })
      return row && toRun(row)
    },

    async events(id, { after = 0, limit = MAX_INTEGER } = {}) {
      const range = { id, after: Math.min(after, MAX_INTEGER), limit: Math.min(limit, MAX_INTEGER) }
      return (await db.all(selectJournal, range)).map(toEvent)
    },

    async drafts(id) {
      const [row] = await db.all(selectDrafts, { id })
      return row ? JSON.parse(row.data) : []
    },

    messages: async (threadId, end) =>
      end > 0 ? readThread(db, { threadId, end: Math.min(end, MAX_INTEGER) }) : [],

    async setup(hash) {
      const [row] = await db.all(selectSetup, { hash })
      return row && JSON.parse(row.data)
    },
  }
}
