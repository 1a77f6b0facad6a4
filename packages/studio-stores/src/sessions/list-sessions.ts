import type { Page, SessionFilter, SessionRecord } from '@greenroom/studio-types'
import { type Expression, sql } from 'kysely'
import type { Database } from '../database/database.ts'
import type { Dialect } from '../database/dialect.ts'
import { LAST_KEY, readCursor, rowLimit, toPage } from '../database/paging.ts'
import { statement, statements } from '../database/statement.ts'
import type { Search } from '../search/search.ts'
import { toSession } from './session-row.ts'

/** With more matching runs than this, walking the sessions fills a page sooner than sorting theirs does. */
const FEW_MATCHES = 2000
/** A common word fills a page from this many sessions. */
const LATEST = 250

const selectSurplusMatch = statement((db, $: { query: string }, { search }) =>
  db
    .selectFrom(search.matches('run_search', $.query).as('found'))
    .select('n')
    .limit(sql.lit(1))
    .offset(sql.lit(FEW_MATCHES)),
)

interface Args {
  agentId?: string
  query: string
  at: number
  n: number
  limit: number
}

/** How a search finds its sessions: from its few matches, by testing the latest sessions, or by testing all. */
type Plan = 'few' | 'latest' | 'all'

function matching(
  { search }: Dialect,
  $: Args,
  listed: Expression<boolean>,
  plan: Plan,
): Expression<boolean> {
  const titles = search.matches('session_search', $.query)
  const runs = search.matches('run_search', $.query)
  if (plan === 'few')
    return sql`n in (select n from ${titles} as titled union all
      select sessions.n from runs join sessions on sessions.id = runs.session_id where runs.n in ${runs})`
  if (plan === 'all') return matchesAmong(titles, runs)
  // The matches that are older than all of these sessions and their runs are never read.
  const latest = sql`(select n, id from sessions where ${listed} order by updated_at desc, n desc limit ${sql.lit(LATEST)}) as latest`
  const firstRun = sql`select min(runs.n) from ${latest} cross join runs where runs.session_id = latest.id`
  return sql`n in (select n from ${latest}) and ${matchesAmong(
    sql`(select n from ${titles} as found where n >= (select min(n) from ${latest}))`,
    sql`(select n from ${runs} as found where n >= (${firstRun}))`,
  )}`
}

/** `+ 0` keeps the planner from starting at the matches. */
function matchesAmong(titles: Expression<unknown>, runs: Expression<unknown>): Expression<boolean> {
  return sql`(exists (select 1 from runs where session_id = sessions.id and runs.n + 0 in ${runs}) or n + 0 in ${titles})`
}

const selectPage = statements(({ agent, plan }: { agent: boolean; plan?: Plan }) =>
  statement((db, $: Args, dialect) => {
    const listed = sql<boolean>`(updated_at, n) < (${$.at}, ${$.n}) ${agent ? sql`and agent_id = ${$.agentId}` : sql``}`
    // A few rows are sorted: the index would lead past every other session.
    const isSorted = plan === 'few' || plan === 'latest'
    return db
      .selectFrom('sessions')
      .selectAll()
      .$if(plan !== 'latest', (sessions) => sessions.where(listed))
      .where(plan ? matching(dialect, $, listed, plan) : sql.lit(true))
      .orderBy(isSorted ? sql`updated_at + 0` : sql.ref('updated_at'), 'desc')
      .orderBy('n', 'desc')
      .limit(rowLimit($.limit))
  }),
)

export async function listSessions(
  db: Database,
  search: Search,
  { agentId, q, cursor, limit }: SessionFilter,
): Promise<Page<SessionRecord>> {
  const [at, n] = readCursor(cursor, LAST_KEY, LAST_KEY)
  const query = await search.prepare(q)
  if (query === '') return { items: [] }
  const args = { agentId, query: query ?? '', at, n, limit: limit + 1 }
  const select = (plan?: Plan) => db.all(selectPage({ agent: agentId !== undefined, plan }), args)
  async function find(): ReturnType<typeof select> {
    if ((await db.all(selectSurplusMatch, args)).length === 0) return select('few')
    const latest = await select('latest')
    return latest.length > limit ? latest : select('all')
  }
  const rows = await (query === undefined ? select() : find())
  return toPage(rows, limit, toSession, (row) => [row.updated_at, row.n])
}
