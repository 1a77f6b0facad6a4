import { textOf } from '@greenroom/studio-types/views'
import { type QueryCreator, sql } from 'kysely'
import type { Database } from '../database/database.ts'
import type { Dialect, SearchIndex } from '../database/dialect.ts'
import { statement, statements } from '../database/statement.ts'
import type { Tables } from '../database/tables.ts'
import type { Transaction } from '../database/transaction.ts'
import { readRunData } from '../runs/run-row.ts'
import { wordsOf } from './words.ts'

/** Of a row's distinct words. It keeps them within the megabyte that a tsvector can hold. */
const MAX_DOCUMENT_LENGTH = 250_000

/** Why a batch is indexed: for a search, or in the background while writes have stopped or go on. */
export type Scope = 'search' | 'idle' | 'busy'

/** Tokens of live runs wait while a batch is indexed. */
const BATCH_SIZES: Record<Scope, number> = { search: 200, idle: 200, busy: 10 }

/** A batch ends early once it has read this much, so that large runs hold up neither the event loop nor memory. */
const MAX_BATCH_LENGTH = 1_000_000

type TakenRun = NonNullable<ReturnType<typeof takeRuns>['row']>

/** A running run changes all the time, so it is indexed only when a search needs it. */
function backlog(db: QueryCreator<Tables>, table: 'runs' | 'sessions', scope: Scope) {
  return db
    .selectFrom(table)
    .select('n')
    .where('indexed', '=', sql.lit(0))
    .$if(table === 'runs' && scope !== 'search', (runs) => runs.where(sql<boolean>`status <> 'running'`))
    .orderBy('n')
    .limit(sql.lit(BATCH_SIZES[scope]))
}

const selectBacklog = statements((scope: Scope) =>
  statement((db) =>
    db.selectNoFrom((row) =>
      row.or([row.exists(backlog(db, 'runs', scope)), row.exists(backlog(db, 'sessions', scope))]).as('any'),
    ),
  ),
)

/** In the background, a row that another process is writing is left for later, or the two could deadlock. */
function takable(db: QueryCreator<Tables>, table: 'runs' | 'sessions', scope: Scope, dialect: Dialect) {
  return backlog(db, table, scope).$if(scope !== 'search', (rows) => rows.modifyEnd(dialect.skipLocked))
}

/** Clearing the flag first locks the row, so a write that comes later sets it again. */
const takeRuns = statements((scope: Scope) =>
  statement((db, _: object, dialect) =>
    db
      .updateTable('runs')
      .set({ indexed: 1 })
      .where('n', 'in', takable(db, 'runs', scope, dialect))
      .returning(['n', 'id', 'session_id', 'log_start', 'data']),
  ),
)

const putBack = statement((db, $: { ids: string[] }, dialect) =>
  db.updateTable('runs').set({ indexed: 0 }).where(dialect.isAnyOf('id', $.ids)),
)

const takeSessions = statements((scope: Scope) =>
  statement((db, _: object, dialect) =>
    db
      .updateTable('sessions')
      .set({ indexed: 1 })
      .where('n', 'in', takable(db, 'sessions', scope, dialect))
      .returning(['n', 'title']),
  ),
)

const selectThread = statement((db, $: { id: string }) =>
  db.selectFrom('messages').select('data').where('thread_id', '=', $.id),
)

/** A session's first run also has the messages that its request started the session with. */
const selectShareOfSession = statements((isFirstRun: boolean) =>
  statement((db, $: { id: string; session_id: string | null }) => {
    const own = db
      .selectFrom('events')
      .where('events.run_id', '=', $.id)
      .where('events.thread_id', '=', $.session_id)
    const thread = db.selectFrom('messages').select('data').where('thread_id', '=', $.session_id)
    return isFirstRun
      ? thread.where('position', '<=', own.select(sql<number>`max(events.position)`.as('last')))
      : thread.where('position', 'in', own.select('events.position'))
  }),
)

const putInIndex = statements((index: SearchIndex) =>
  statement((_, $: { n: number; words: string }, { search }) => search.put(index, $.n, $.words)),
)

export async function hasBacklog(db: Database, scope: Scope): Promise<boolean> {
  const [row] = await db.all(selectBacklog(scope), {})
  return Boolean(row?.any)
}

/** Indexes the oldest rows that have changed, and tells whether more may be waiting. */
export async function indexBatch(tx: Transaction, scope: Scope): Promise<boolean> {
  // One process at a time is enough, and the writes queued behind this one must not wait for another.
  if (scope !== 'search' && !(await tx.connection.tryLock('search'))) return false
  const runs = await tx.all(takeRuns(scope), {})
  const sessions = await tx.all(takeSessions(scope), {})
  const isFull = Math.max(runs.length, sessions.length) === BATCH_SIZES[scope]
  await tx.each(sessions, ({ n, title }) => put(tx, 'session_search', n, title ? JSON.parse(title) : ''))
  for (let read = 0; runs.length > 0 && read < MAX_BATCH_LENGTH;) {
    const group = runs.splice(0, tx.connection.isPipelined ? 10 : 1)
    for (const length of await tx.each(group, (run) => indexRun(tx, run))) read += length
  }
  if (runs.length > 0) await tx.run(putBack, { ids: runs.map(({ id }) => id) })
  return isFull || runs.length > 0
}

/** Gives the length of the messages that it read. */
async function indexRun(tx: Transaction, run: TakenRun): Promise<number> {
  const thread = await tx.all(run.session_id ? selectShareOfSession(run.log_start === 1) : selectThread, run)
  const { title, name } = readRunData(run.data)
  const text = [title, name, ...thread.map(({ data }) => textOf(JSON.parse(data)))].join(' ')
  await put(tx, 'run_search', run.n, text)
  return thread.reduce((length, { data }) => length + data.length, 0)
}

function put(tx: Transaction, index: SearchIndex, n: number, text: string): Promise<number> {
  return tx.run(putInIndex(index), { n, words: wordsOf(text, MAX_DOCUMENT_LENGTH).join(' ') })
}
