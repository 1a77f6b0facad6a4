import type { Page, RunFilter, RunKind, RunRecord, RunStatus } from '@greenroom/studio-types'
import { sql } from 'kysely'
import type { Database } from '../database/database.ts'
import { firstKeys, LAST_KEY, readCursor, rowLimit, toPage, unindexed } from '../database/paging.ts'
import { statement, statements } from '../database/statement.ts'
import type { Search } from '../search/search.ts'
import { RUN_COLUMNS, toRun } from './run-row.ts'

/** Records, so that the compiler reports a kind or status that is missing here. */
const KINDS = keysOf<RunKind>({ agent: 0, tool: 0, pipeline: 0, eval: 0, steps: 0 })
const STATUSES = keysOf<RunStatus>({
  running: 0,
  paused: 0,
  completed: 0,
  failed: 0,
  cancelled: 0,
  interrupted: 0,
})

function keysOf<Key extends string>(record: Record<Key, 0>): Key[] {
  return Object.keys(record) as Key[]
}

interface Shape {
  kinds: RunKind[]
  statuses: RunStatus[]
  target: boolean
  session: boolean
  search: boolean
}

interface Args {
  parentId: string
  targetId: string
  sessionId: string
  query: string
  before: number
  limit: number
}

/** Merges one index range for each kind and status. */
const selectByIndex = statements(({ kinds, statuses, target }: Shape) =>
  statement((db, $: Args, dialect) => {
    const scope = sql`parent_id = ${$.parentId} ${target ? sql`and target_id = ${$.targetId}` : sql``}`
    const ranges = kinds.flatMap((kind) =>
      statuses.map(
        (status) =>
          sql<boolean>`${scope} and kind = ${sql.lit(kind)} and status = ${sql.lit(status)} and n < ${$.before}`,
      ),
    )
    return db
      .selectFrom('runs')
      .select(RUN_COLUMNS)
      .where('n', 'in', firstKeys(dialect, 'runs', ranges, 'desc', $.limit))
      .orderBy('n', 'desc')
  }),
)

/** Walks the runs of a session, or else the matches of a search, and tests each. */
const selectByWalk = statements(({ kinds, statuses, target, session, search }: Shape) =>
  statement((db, $: Args, dialect) => {
    const matches = dialect.search.matches('run_search', $.query)
    const key = sql.ref<number>(session ? 'runs.n' : 'found.n')
    return db
      .selectFrom('runs')
      .$if(!session, (runs) => runs.innerJoin(matches.as('found'), 'found.n', 'runs.n'))
      .select(RUN_COLUMNS)
      .$if(session, (runs) => runs.where('session_id', '=', $.sessionId))
      .$if(session && search, (runs) => runs.where(sql<boolean>`runs.n + 0 in ${matches}`))
      .$if(target, (runs) => runs.where(unindexed('target_id'), '=', $.targetId))
      .where(unindexed('parent_id'), '=', $.parentId)
      .$if(kinds.length < KINDS.length, (runs) => runs.where(unindexed('kind'), 'in', kinds))
      .$if(statuses.length < STATUSES.length, (runs) => runs.where(unindexed('status'), 'in', statuses))
      .where(key, '<', sql<number>`cast(${$.before} as bigint)`)
      .orderBy(key, 'desc')
      .limit(rowLimit($.limit))
  }),
)

export async function listRuns(db: Database, search: Search, filter: RunFilter): Promise<Page<RunRecord>> {
  const { parentId = '', targetId = '', sessionId = '', limit } = filter
  const [before] = readCursor(filter.cursor, LAST_KEY)
  const query = await search.prepare(filter.q)
  const shape: Shape = {
    kinds: KINDS.filter((kind) => kind === (filter.kind ?? kind)),
    statuses: STATUSES.filter((status) => filter.statuses?.includes(status) ?? true),
    target: filter.targetId !== undefined,
    session: filter.sessionId !== undefined,
    search: query !== undefined,
  }
  if (query === '' || shape.kinds.length === 0 || shape.statuses.length === 0) return { items: [] }
  const select = shape.session || shape.search ? selectByWalk(shape) : selectByIndex(shape)
  const args = { parentId, targetId, sessionId, query: query ?? '', before, limit: limit + 1 }
  return toPage(await db.all(select, args), limit, toRun)
}
