import type { Message, ThreadPrefix } from '@greenroom/studio-types'
import { StudioError } from '@greenroom/studio-types/views'
import { statement } from '../database/statement.ts'
import type { Transaction } from '../database/transaction.ts'

// A fork's thread is a list of prefixes of other threads, and then its own messages. Each prefix names the
// thread that holds the rows, so reading never follows a chain, and a fork in between can be deleted.

type Reader = Pick<Transaction, 'all'>

/** Keeps a deletion from missing a fork that is being made. */
const LOCK = 'forks'

const selectFork = statement((db, $: { id: string }) =>
  db.selectFrom('forks').selectAll().where('id', '=', $.id),
)

const insertFork = statement((db, $: { id: string; familyId: string; ranges: string }) =>
  db.insertInto('forks').values({ id: $.id, family_id: $.familyId, ranges: $.ranges }),
)

const deleteForks = statement((db, $: { ids: string[] }, dialect) =>
  db.deleteFrom('forks').where(dialect.isAnyOf('id', $.ids)).returningAll(),
)

const selectFamilies = statement((db, $: { ids: string[] }, dialect) =>
  db.selectFrom('forks').select('ranges').where(dialect.isAnyOf('family_id', $.ids)),
)

const selectOwners = statement((db, $: { ids: string[] }, dialect) =>
  db
    .selectFrom('sessions')
    .select('id')
    .where(dialect.isAnyOf('id', $.ids))
    .unionAll(db.selectFrom('runs').select('id').where(dialect.isAnyOf('id', $.ids))),
)

const selectMessages = statement((db, $: ThreadPrefix) =>
  db
    .selectFrom('messages')
    .select('data')
    .where('thread_id', '=', $.threadId)
    .where('position', '<', $.end)
    .orderBy('position'),
)

const deleteMessages = statement((db, $: { ids: string[] }, dialect) =>
  db.deleteFrom('messages').where(dialect.isAnyOf('thread_id', $.ids)),
)

const deleteTail = statement((db, $: ThreadPrefix) =>
  db.deleteFrom('messages').where('thread_id', '=', $.threadId).where('position', '>=', $.end),
)

const parseRanges = (row?: { ranges: string }): ThreadPrefix[] => (row ? JSON.parse(row.ranges) : [])

/** Those of the ranges that start before `end`, none reaching past it. */
function cut(ranges: ThreadPrefix[], end: number): ThreadPrefix[] {
  return ranges
    .filter((_, index) => (ranges[index - 1]?.end ?? 0) < end)
    .map((range) => ({ ...range, end: Math.min(range.end, end) }))
}

/** What a thread inherits, in order. Nothing, unless it is a fork. */
export async function rangesOf(db: Reader, id: string): Promise<ThreadPrefix[]> {
  return parseRanges((await db.all(selectFork, { id }))[0])
}

/** The thread that a line of forks began with. */
export async function familyOf(db: Reader, id: string): Promise<string> {
  return (await db.all(selectFork, { id }))[0]?.family_id ?? id
}

export async function readThread(db: Reader, prefix: ThreadPrefix): Promise<Message[]> {
  const parts = [await db.all(selectMessages, prefix)]
  if (parts[0]?.length !== prefix.end) {
    for (const range of cut(await rangesOf(db, prefix.threadId), prefix.end).reverse())
      parts.unshift(await db.all(selectMessages, range))
  }
  return parts.flat().map(({ data }) => JSON.parse(data))
}

/** Starts the thread `id` with the first messages of another, and copies none. */
export async function forkThread(tx: Transaction, id: string, source: ThreadPrefix): Promise<void> {
  await tx.lock(LOCK)
  const [owner] = await tx.all(selectOwners, { ids: [source.threadId] })
  if (!owner) throw new StudioError('not_found', 'The conversation to fork has been deleted.')
  const [parent] = await tx.all(selectFork, { id: source.threadId })
  const ranges = JSON.stringify(cut([...parseRanges(parent), source], source.end))
  await tx.run(insertFork, { id, familyId: parent?.family_id ?? source.threadId, ranges })
}

/**
 * Call it once the sessions or runs of these threads are deleted. Messages that a fork reads stay, and go
 * with the last such fork.
 */
export async function deleteThreads(tx: Transaction, ids: string[]): Promise<void> {
  await tx.lock(LOCK)
  const forks = await tx.all(deleteForks, { ids })
  const orphans = new Set([...ids, ...forks.flatMap(parseRanges).map(({ threadId }) => threadId)])
  if (forks.length) for (const { id } of await tx.all(selectOwners, { ids: [...orphans] })) orphans.delete(id)

  const needed = new Map<string, number>()
  const families = [...ids, ...forks.map((fork) => fork.family_id)]
  for (const { threadId, end } of (await tx.all(selectFamilies, { ids: families })).flatMap(parseRanges)) {
    if (orphans.has(threadId)) needed.set(threadId, Math.max(end, needed.get(threadId) ?? 0))
  }
  await tx.run(deleteMessages, { ids: [...orphans].filter((id) => !needed.has(id)) })
  for (const [threadId, end] of needed) await tx.run(deleteTail, { threadId, end })
}
