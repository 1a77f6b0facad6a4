import type { SessionRecord, SessionStore } from '@greenroom/studio-types'
import { StudioError } from '@greenroom/studio-types/views'
import { sql } from 'kysely'
import type { Database } from '../database/database.ts'
import { LAST_KEY } from '../database/paging.ts'
import { statement, statements } from '../database/statement.ts'
import { familyOf, forkThread } from '../forks/threads.ts'
import { selectEvents, toEvent } from '../runs/events.ts'
import type { Search } from '../search/search.ts'
import { deleteSession } from './delete-session.ts'
import { listSessions } from './list-sessions.ts'
import { toSession } from './session-row.ts'

interface Edit {
  id: string
  title: string | undefined
  metadata: string | undefined
  at: number
}

interface NewRow extends Edit {
  agentId: string
  indexed: number
  fork: string | undefined
  messageCount: number
}

const insertSession = statement((db, $: NewRow) =>
  db
    .insertInto('sessions')
    .values({
      id: $.id,
      agent_id: $.agentId,
      title: $.title,
      metadata: $.metadata,
      created_at: $.at,
      updated_at: $.at,
      indexed: $.indexed,
      fork: $.fork,
      message_count: $.messageCount,
    })
    .onConflict((row) => row.column('id').doNothing()),
)

const updateSession = statement((db, $: Edit) =>
  db
    .updateTable('sessions')
    .set({
      title: sql`coalesce(${$.title}, title)`,
      metadata: sql`coalesce(${$.metadata}, metadata)`,
      updated_at: $.at,
      indexed: 0,
    })
    .where('id', '=', $.id)
    .returningAll(),
)

const selectSession = statement((db, $: { id: string }) =>
  db.selectFrom('sessions').selectAll().where('id', '=', $.id),
)

const lockMetadata = statement((db, $: { id: string }, dialect) =>
  db.selectFrom('sessions').select('metadata').where('id', '=', $.id).modifyEnd(dialect.forUpdate),
)

const selectFamily = statement((db, $: { id: string }) =>
  db
    .selectFrom('sessions')
    .selectAll()
    .where('id', 'in', sql<string>`(select id from forks where family_id = ${$.id} union all select ${$.id})`)
    .orderBy('n'),
)

const updateMessage = statement((db, $: { id: string; position: number; data: string }) =>
  db
    .updateTable('messages')
    .set({ data: $.data })
    .where('thread_id', '=', $.id)
    .where('position', '=', $.position),
)

const selectJournals = statements((ranged: boolean) =>
  statement((db, $: { id: string; from: number; to: number }) =>
    selectEvents(db)
      .innerJoin('runs', 'runs.id', 'events.run_id')
      .select('runs.n')
      .where('runs.session_id', '=', $.id)
      .$if(ranged, (events) => events.where('runs.log_end', '>', $.from).where('runs.log_start', '<', $.to))
      .orderBy('runs.n')
      .orderBy('events.seq'),
  ),
)

function toEdit(
  id: string,
  { title, metadata }: Pick<SessionRecord, 'title' | 'metadata'>,
  at: number,
): Edit {
  return { id, title: JSON.stringify(title), metadata: JSON.stringify(metadata), at: Math.floor(at) }
}

export function createSessionStore(db: Database, search: Search): SessionStore {
  return {
    async create(session) {
      const { id, agentId, title, metadata, createdAt, fork, inherits } = session
      const messageCount = inherits?.end ?? 0
      const row = Object.assign(toEdit(id, session, createdAt), {
        agentId,
        indexed: title ? 0 : 1,
        fork: JSON.stringify(fork),
        messageCount,
      })
      await db.write(async (tx) => {
        if (!(await tx.run(insertSession, row)))
          throw new StudioError('conflict', `The session ${id} exists already.`)
        if (inherits) await forkThread(tx, id, inherits)
        tx.count('sessions', 1)
      })
      const totals = { messageCount, logCount: 1, totalTokens: 0, cost: 0 }
      return { id, agentId, title, metadata, fork, createdAt: row.at, updatedAt: row.at, ...totals }
    },

    async get(id) {
      const [row] = await db.all(selectSession, { id })
      return row && toSession(row)
    },

    list: (filter) => listSessions(db, search, filter),

    branches: async (id) => (await db.all(selectFamily, { id: await familyOf(db, id) })).map(toSession),

    async update(id, { title, metadata: change }) {
      const [row] = await db.write(async (tx) => {
        const [stored] = await tx.all(lockMetadata, { id })
        const metadata = typeof change === 'function' ? change(JSON.parse(stored?.metadata ?? '{}')) : change
        return tx.all(updateSession, toEdit(id, { title, metadata }, Date.now()))
      })
      return row && toSession(row)
    },

    async replaceMessage(id, position, message) {
      const row = { id, position, data: JSON.stringify(message) }
      if (!(await db.write((tx) => tx.run(updateMessage, row))))
        throw new StudioError('not_found', `The session ${id} has no message at position ${position}.`)
    },

    delete: (id) => db.write((tx) => deleteSession(tx, id)),

    async journals(id, logs) {
      const range = { id, from: Math.min(logs?.from ?? 0, LAST_KEY), to: Math.min(logs?.to ?? 0, LAST_KEY) }
      const rows = await db.all(selectJournals(logs !== undefined), range)
      return Array.from(Map.groupBy(rows, ({ n }) => n).values(), (journal) => journal.map(toEvent))
    },
  }
}
