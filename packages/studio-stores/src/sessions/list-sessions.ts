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

const selectSurplusMatch = statement((db, $: { query: string }, { search }) =>
  db
    .selectFrom(search.matches('run_search', $.query).as('found'))
    .select('n')
    .limit(sql.lit(1))
    .offset(sql.lit(FEW_MATCHES)),
)

function matching({ search }: Dialect, query: string, many: boolean): Expression<boolean> {
  const titles = search.matches('session_search', query)
  const runs = search.matches('run_search', query)
  // `+ 0` keeps the planner from starting at the matches.
  if (many)
    return sql`(exists (select 1 from runs where session_id = sessions.id and runs.n + 0 in ${runs}) or n + 0 in ${titles})`
  return sql`n in (select n from ${titles} as titled union all
    select sessions.n from runs join sessions on sessions.id = runs.session_id where runs.n in ${runs})`
}

const selectPage = statements((by: { agent: boolean; search: boolean; many: boolean }) =>
  statement((db, $: { agentId?: string; query: string; at: number; n: number; limit: number }, dialect) =>
    db
      .selectFrom('sessions')
      .selectAll()
      .where(sql<boolean>`(updated_at, n) < (${$.at}, ${$.n})`)
      .$if(by.agent, (sessions) => sessions.where(sql<boolean>`agent_id = ${$.agentId}`))
      .$if(by.search, (sessions) => sessions.where(matching(dialect, $.query, by.many)))
      // A few matches are sorted: the index would lead past every other session.
      .orderBy(by.search && !by.many ? sql`updated_at + 0` : sql.ref('updated_at'), 'desc')
      .orderBy('n', 'desc')
      .limit(rowLimit($.limit)),
  ),
)

export async function listSessions(
  db: Database,
  search: Search,
  { agentId, q, cursor, limit }: SessionFilter,
): Promise<Page<SessionRecord>> {
  const [at, n] = readCursor(cursor, LAST_KEY, LAST_KEY)
  const query = await search.prepare(q)
  if (query === '') return { items: [] }
  const many = query !== undefined && (await db.all(selectSurplusMatch, { query })).length > 0
  const select = selectPage({ agent: agentId !== undefined, search: query !== undefined, many })
  const rows = await db.all(select, { agentId, query: query ?? '', at, n, limit: limit + 1 })
  return toPage(rows, limit, toSession, (row) => [row.updated_at, row.n])
}
