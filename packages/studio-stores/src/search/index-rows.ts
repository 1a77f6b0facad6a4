import type { RunRecord } from '@greenroom/studio-types'
import { textOf } from '@greenroom/studio-types/views'
import { type Kysely, sql } from 'kysely'
import type { Database } from '../database/database.ts'
import type { SearchIndex } from '../database/dialect.ts'
import { type Statement, statement, statements } from '../database/statement.ts'
import type { Tables } from '../database/tables.ts'
import type { Transaction } from '../database/transaction.ts'
import { wordsOf } from './words.ts'

const BATCH_SIZE = 200
/** Of a row's distinct words. It keeps them within the megabyte that a tsvector can hold. */
const MAX_DOCUMENT_LENGTH = 250_000

/** A running run changes all the time, so it is indexed only when a search needs it. */
export type Scope = 'all' | 'settled'

function backlog(db: Kysely<Tables>, table: 'runs' | 'sessions', scope: Scope) {
  return db
    .selectFrom(table)
    .select('n')
    .where('indexed', '=', sql.lit(0))
    .$if(table === 'runs' && scope === 'settled', (runs) => runs.where(sql<boolean>`status <> 'running'`))
    .orderBy('n')
    .limit(sql.lit(BATCH_SIZE))
}

const selectBacklog = statements((scope: Scope) =>
  statement((db) =>
    db.selectNoFrom((row) =>
      row.or([row.exists(backlog(db, 'runs', scope)), row.exists(backlog(db, 'sessions', scope))]).as('any'),
    ),
  ),
)

/** Clearing the flag first locks the row, so a write that comes later sets it again. */
const takeRuns = statements((scope: Scope) =>
  statement((db) =>
    db
      .updateTable('runs')
      .set({ indexed: 1 })
      .where('n', 'in', backlog(db, 'runs', scope))
      .returning(['n', 'id', 'session_id', 'data']),
  ),
)

const takeSessions = statement((db) =>
  db
    .updateTable('sessions')
    .set({ indexed: 1 })
    .where('n', 'in', backlog(db, 'sessions', 'all'))
    .returning(['n', 'title']),
)

const selectThread = statement((db, $: { id: string }) =>
  db.selectFrom('messages').select('data').where('thread_id', '=', $.id),
)

const selectShareOfSession = statement((db, $: { id: string; session_id: string | null }) =>
  db
    .selectFrom('messages')
    .select('data')
    .where('thread_id', '=', $.session_id)
    .where('position', 'in', (thread) =>
      thread
        .selectFrom('events')
        .select('events.position')
        .where('events.run_id', '=', $.id)
        .where('events.thread_id', '=', $.session_id),
    ),
)

const putInIndex = statements((index: SearchIndex) =>
  statement((_, $: { n: number; words: string }, { search }) => search.put(index, $.n, $.words)),
)

export const removeFromIndex: (index: SearchIndex) => Statement<{ n: number }, unknown> = statements(
  (index: SearchIndex) => statement((_, $: { n: number }, { search }) => search.remove(index, $.n)),
)

export async function hasBacklog(db: Database, scope: Scope): Promise<boolean> {
  const [row] = await db.all(selectBacklog(scope), {})
  return Boolean(row?.any)
}

/** Indexes the oldest rows that have changed, and tells whether more may be waiting. */
export async function indexBatch(tx: Transaction, scope: Scope): Promise<boolean> {
  const runs = await tx.all(takeRuns(scope), {})
  const texts = new Map<number, string>()
  for (const row of runs) {
    const { title, name }: RunRecord = JSON.parse(row.data)
    const messages = await tx.all(row.session_id ? selectShareOfSession : selectThread, row)
    texts.set(row.n, [title, name, ...messages.map(({ data }) => textOf(JSON.parse(data)))].join(' '))
  }
  const sessions = await tx.all(takeSessions, {})
  for (const [n, text] of texts) await put(tx, 'run_search', n, text)
  for (const { n, title } of sessions) await put(tx, 'session_search', n, title ? JSON.parse(title) : '')
  return runs.length === BATCH_SIZE || sessions.length === BATCH_SIZE
}

function put(tx: Transaction, index: SearchIndex, n: number, text: string): Promise<number> {
  return tx.run(putInIndex(index), {
    n,
    words: wordsOf(text).join(' ').slice(0, MAX_DOCUMENT_LENGTH).trimEnd(),
  })
}
