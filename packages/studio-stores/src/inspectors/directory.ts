import type { ConversationDirectory } from '@greenroom/studio-types'
import { sql } from 'kysely'
import type { Database } from '../database/database.ts'
import { LAST_KEY, readCursor, rowLimit, toPage } from '../database/paging.ts'
import { statement, statements } from '../database/statement.ts'
import { unfiled } from './filing.ts'
import { agentsOf, keyOf } from './keys.ts'
import type { DirectoryName } from './tables.ts'

/** One range of an index. A list reads one for each group of agents that it covers, and merges them. */
interface Range {
  name: DirectoryName
  agents: string
  at: number
  n: number
  limit: number
}

interface Ordered {
  updated_at: number
  n: number
}

const selectTotals = statement((db, $: { name: DirectoryName }) =>
  db.selectFrom('directory_totals').selectAll().where('name', '=', $.name),
)

const selectConversations = statements((byUser: boolean) =>
  statement((db, $: Range & { userKey: string }) =>
    db
      .selectFrom('directory')
      .select(['n', 'updated_at', 'data'])
      .where('name', '=', $.name)
      .$if(byUser, (rows) => rows.where('user_key', '=', $.userKey))
      .where('agents', '=', $.agents)
      .where(sql<boolean>`(updated_at, n) < (${$.at}, ${$.n})`)
      .orderBy('updated_at', 'desc')
      .orderBy('n', 'desc')
      .limit(rowLimit($.limit)),
  ),
)

/** A user is listed once, where their latest group stands. */
const selectUsers = statement((db, $: Range & { groups: string[] }, dialect) =>
  db
    .selectFrom('directory_users as own')
    .select(['n', 'updated_at', 'user_key', 'user_id'])
    .where('name', '=', $.name)
    .where('agents', '=', $.agents)
    .where(sql<boolean>`(updated_at, n) < (${$.at}, ${$.n})`)
    .where(
      sql<boolean>`not exists (
        select 1 from directory_users as other
        where other.name = own.name and other.user_key = own.user_key and ${dialect.isAnyOf('other.agents', $.groups)}
          and (other.updated_at + 0, other.n) > (own.updated_at, own.n))`,
    )
    .orderBy('updated_at', 'desc')
    .orderBy('n', 'desc')
    .limit(rowLimit($.limit)),
)

const selectGroups = statement((db, $: { name: DirectoryName; userKeys: string[] }, dialect) =>
  db
    .selectFrom('directory_users')
    .select(['user_key', 'agents', 'total'])
    .where('name', '=', $.name)
    .where(dialect.isAnyOf('user_key', $.userKeys)),
)

const latestFirst = (a: Ordered, b: Ordered): number => b.updated_at - a.updated_at || b.n - a.n
const keysOf = (row: Ordered): number[] => [row.updated_at, row.n]
const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0)

export function createDirectory(db: Database, name: DirectoryName): ConversationDirectory {
  /** The totals of the groups that have any of the agents. */
  async function totalsFor(agentIds: string[] | undefined) {
    await unfiled.deleted.catchUp(db)
    await unfiled[name].catchUp(db)
    const totals = await db.all(selectTotals, { name })
    const covered = totals.filter((row) => !agentIds || agentsOf([row]).some((id) => agentIds.includes(id)))
    return { covered, groups: covered.flatMap(({ agents, conversations }) => (conversations ? agents : [])) }
  }

  async function groupsOfUsers(userKeys: string[], groups: string[]) {
    return (await db.all(selectGroups, { name, userKeys })).filter(({ agents }) => groups.includes(agents))
  }

  return {
    async listConversations({ limit, cursor, agentIds, userId }) {
      const [at, n] = readCursor(cursor, LAST_KEY, LAST_KEY)
      const { covered, groups } = await totalsFor(agentIds)
      const userKey = keyOf(userId)
      const select = selectConversations(userId !== undefined)
      const ranges = await Promise.all(
        groups.map((agents) => db.all(select, { name, agents, userKey, at, n, limit: limit + 1 })),
      )
      const counts =
        userId === undefined
          ? covered.map((row) => row.conversations)
          : (await groupsOfUsers([userKey], groups)).map((row) => row.total)
      return {
        ...toPage(ranges.flat().sort(latestFirst), limit, ({ data }) => JSON.parse(data), keysOf),
        total: sum(counts),
      }
    },

    async listUsers({ limit, cursor, agentIds }) {
      const [at, n] = readCursor(cursor, LAST_KEY, LAST_KEY)
      const { covered, groups } = await totalsFor(agentIds)
      const ranges = await Promise.all(
        groups.map((agents) => db.all(selectUsers, { name, agents, groups, at, n, limit: limit + 1 })),
      )
      const rows = ranges
        .flat()
        .sort(latestFirst)
        .slice(0, limit + 1)
      const details = await groupsOfUsers(
        rows.map((row) => row.user_key),
        groups,
      )
      const page = toPage(
        rows,
        limit,
        (row) => {
          const own = details.filter(({ user_key }) => user_key === row.user_key)
          return {
            userId: JSON.parse(row.user_id),
            conversationCount: sum(own.map(({ total }) => total)),
            agentIds: agentsOf(own),
            lastInteractionAt: new Date(row.updated_at).toISOString(),
          }
        },
        keysOf,
      )
      return { ...page, total: sum(covered.map((row) => row.users)) }
    },
  }
}
