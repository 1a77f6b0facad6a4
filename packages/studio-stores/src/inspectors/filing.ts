import type { MemoryConversation } from '@greenroom/studio-types'
import { conversationOf } from '@greenroom/studio-types/views'
import { type Selectable, sql } from 'kysely'
import { statement } from '../database/statement.ts'
import type { SessionTable } from '../database/tables.ts'
import type { Transaction } from '../database/transaction.ts'
import { type Backlog, backlog, waiting } from './backlog.ts'
import { agentsKey, agentsOf, keyOf } from './keys.ts'
import { DELETED, UNFILED_SESSION } from './migration.ts'
import type { DirectoryName, InspectorTables } from './tables.ts'

type Entry = Omit<InspectorTables['directory'], 'n'>
type Totals = InspectorTables['directory_totals']

/** A user's conversations with the same agents. */
type Group = Pick<Entry, 'name' | 'user_key' | 'agents'>

const changedSessions = waiting('sessions', UNFILED_SESSION)
const changedMemories = waiting('memory_conversations', 'filed = 0')
const deletedEntries = waiting('directory', DELETED)

/** A session that changed in this very millisecond could change again unnoticed, so it is taken once more. */
const takeSessions = statement(
  (_, $: { now: number }) => sql<Selectable<SessionTable>>`
    update sessions set filed_at = case when updated_at = ${$.now} then 0 else updated_at end, filed_logs = log_count
    where n in ${changedSessions} returning *`,
)

const takeMemories = statement((db) =>
  db
    .updateTable('memory_conversations')
    .set({ filed: 1 })
    .where('n', 'in', changedMemories)
    .returning(['n', 'data']),
)

const takeDeleted = statement((db) =>
  db.deleteFrom('directory').where('n', 'in', deletedEntries).returning(['name', 'user_key', 'agents']),
)

const selectEntries = statement((db, $: { name: DirectoryName; refs: string[] }, dialect) =>
  db
    .selectFrom('directory')
    .select(['name', 'user_key', 'agents'])
    .where('name', '=', $.name)
    .where(dialect.isAnyOf('ref', $.refs)),
)

const putEntry = statement((db, $: Entry) => {
  const { session_n, memory_n, user_key, agents, updated_at, data } = $
  const fields = { session_n, memory_n, user_key, agents, updated_at, data }
  return db
    .insertInto('directory')
    .values({ name: $.name, ref: $.ref, ...fields })
    .onConflict((row) => row.columns(['name', 'ref']).doUpdateSet(fields))
})

const selectGroups = statement((db, $: { userKeys: string[] }, dialect) =>
  db
    .selectFrom('directory_users')
    .select(['name', 'user_key', 'agents', 'total'])
    .where('name', 'in', ['sessions', 'memory'])
    .where(dialect.isAnyOf('user_key', $.userKeys)),
)

const isGroup = ($: Group) =>
  sql<boolean>`name = ${$.name} and user_key = ${$.user_key} and agents = ${$.agents}`

const putGroup = statement((db, $: Group & { user_id: string; total: number }) =>
  db
    .insertInto('directory_users')
    .values({
      name: $.name,
      user_key: $.user_key,
      agents: $.agents,
      user_id: $.user_id,
      total: $.total,
      updated_at: sql`(select max(updated_at) from directory where ${isGroup($)})`,
    })
    .onConflict((row) =>
      row
        .columns(['name', 'user_key', 'agents'])
        .doUpdateSet({ total: sql`excluded.total`, updated_at: sql`excluded.updated_at` }),
    ),
)

const deleteGroup = statement((db, $: Group) => db.deleteFrom('directory_users').where(isGroup($)))

const addToTotals = statement((db, $: Totals) =>
  db
    .insertInto('directory_totals')
    .values({ name: $.name, agents: $.agents, conversations: $.conversations, users: $.users })
    .onConflict((row) =>
      row.columns(['name', 'agents']).doUpdateSet({
        conversations: sql`directory_totals.conversations + excluded.conversations`,
        users: sql`directory_totals.users + excluded.users`,
      }),
    ),
)

/** One batch of changes to the directory. Users and totals are written once, at its end. */
class Filing {
  readonly #tx: Transaction
  readonly #groups = new Map<string, Group & { added: number; user_id: string }>()
  readonly #totals = new Map<string, Totals>()

  constructor(tx: Transaction) {
    this.#tx = tx
  }

  async put(name: DirectoryName, rows: { n: number; conversation: MemoryConversation }[]): Promise<void> {
    const refs = rows.map(({ conversation }) => conversation.ref)
    for (const earlier of await this.#tx.all(selectEntries, { name, refs })) this.count(earlier, -1)
    for (const { n, conversation } of rows) {
      const { ref, userId, agentIds, updatedAt } = conversation
      const entry: Entry = {
        name,
        ref,
        session_n: name === 'sessions' ? n : null,
        memory_n: name === 'memory' ? n : null,
        user_key: keyOf(userId),
        agents: agentsKey(agentIds),
        updated_at: Date.parse(updatedAt),
        data: JSON.stringify(conversation),
      }
      await this.#tx.run(putEntry, entry)
      this.count(entry, 1, userId)
    }
  }

  /** A group that only loses conversations is stored already, and needs no `userId`. */
  count({ name, user_key, agents }: Group, added: number, userId?: string): void {
    const key = `${name} ${user_key} ${agents}`
    const group = this.#groups.getOrInsert(key, { name, user_key, agents, added: 0, user_id: '' })
    group.added += added
    if (userId !== undefined) group.user_id = JSON.stringify(userId)
    this.#totalsOf(name, agents).conversations += added
  }

  async end(): Promise<void> {
    const groups = [...this.#groups.values()]
    const byUser = new Map<string, (Group & { total: number })[]>()
    for (const row of await this.#tx.all(selectGroups, { userKeys: groups.map(({ user_key }) => user_key) }))
      byUser.getOrInsert(row.name + row.user_key, []).push(row)
    for (const group of groups) {
      const before = byUser.get(group.name + group.user_key) ?? []
      const others = before.filter(({ agents }) => agents !== group.agents)
      const total = (before.find(({ agents }) => agents === group.agents)?.total ?? 0) + group.added
      if (total > 0) await this.#tx.run(putGroup, { ...group, total })
      else await this.#tx.run(deleteGroup, group)
      const after = total > 0 ? [...others, { ...group, total }] : others
      byUser.set(group.name + group.user_key, after)
      if (before.length) this.#totalsOf(group.name, agentsKey(agentsOf(before))).users--
      if (after.length) this.#totalsOf(group.name, agentsKey(agentsOf(after))).users++
    }
    for (const totals of this.#totals.values()) await this.#tx.run(addToTotals, totals)
  }

  #totalsOf(name: DirectoryName, agents: string): Totals {
    return this.#totals.getOrInsert(name + agents, { name, agents, conversations: 0, users: 0 })
  }
}

function toConversation(row: Selectable<SessionTable>): MemoryConversation {
  const [title, metadata] = [row.title, row.metadata].map((json) =>
    json === null ? undefined : JSON.parse(json),
  )
  const {
    id,
    agent_id: agentId,
    created_at: createdAt,
    updated_at: updatedAt,
    message_count: messageCount,
  } = row
  return conversationOf({ id, agentId, title, metadata, createdAt, updatedAt, messageCount })
}

function filing<Row>(
  take: (tx: Transaction) => Promise<Row[]>,
  file: (batch: Filing, rows: Row[]) => unknown,
) {
  return async (tx: Transaction): Promise<number> => {
    const batch = new Filing(tx)
    const rows = await take(tx)
    await file(batch, rows)
    await batch.end()
    return rows.length
  }
}

/** What the directory has still to hear of. */
export const unfiled: Record<DirectoryName | 'deleted', Backlog> = {
  deleted: backlog(
    deletedEntries,
    filing(
      (tx) => tx.all(takeDeleted, {}),
      (batch, rows) => {
        for (const row of rows) batch.count(row, -1)
      },
    ),
  ),
  sessions: backlog(
    changedSessions,
    filing(
      (tx) => tx.all(takeSessions, { now: Date.now() }),
      (batch, rows) =>
        batch.put(
          'sessions',
          rows.map((row) => ({ n: row.n, conversation: toConversation(row) })),
        ),
    ),
  ),
  memory: backlog(
    changedMemories,
    filing(
      (tx) => tx.all(takeMemories, {}),
      (batch, rows) =>
        batch.put(
          'memory',
          rows.map(({ n, data }) => ({ n, conversation: JSON.parse(data) })),
        ),
    ),
  ),
}
