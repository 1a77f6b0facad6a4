import type { EvalStore, EvalStores, PageQuery } from '@greenroom/studio-types'
import { sql } from 'kysely'
import type { Database } from '../database/database.ts'
import { readCursor, rowLimit, toPage } from '../database/paging.ts'
import { statement, statements } from '../database/statement.ts'
import type { EvalTables } from './tables.ts'

const upsertSummary = statement((db, $: EvalTables['eval_summaries']) =>
  db
    .insertInto('eval_summaries')
    .values({ run_id: $.run_id, done: $.done, data: $.data })
    .onConflict((row) =>
      row
        .column('run_id')
        .doUpdateSet({ done: $.done, data: $.data })
        .where('eval_summaries.done', '<=', $.done),
    ),
)

const insertResult = statement((db, $: EvalTables['eval_results']) =>
  db
    .insertInto('eval_results')
    .values({ run_id: $.run_id, n: $.n, outcome: $.outcome, words: $.words, brief: $.brief, data: $.data })
    .onConflict((row) => row.doNothing()),
)

const selectSummaries = statement((db, $: { runIds: string[] }, dialect) =>
  db.selectFrom('eval_summaries').select(['run_id', 'data']).where(dialect.isAnyOf('run_id', $.runIds)),
)

interface Shape {
  column: 'brief' | 'data'
  outcome?: string
  search?: boolean
}

const selectPage = statements(({ column, outcome, search = false }: Shape) =>
  statement((db, $: { runId: string; after: number; limit: number; pattern?: string }) =>
    db
      .selectFrom('eval_results')
      .select(['n', sql.ref<string>(column).as('json')])
      .where('run_id', '=', $.runId)
      .where('n', '>', $.after)
      .$if(outcome !== undefined, (rows) => rows.where(sql<boolean>`outcome = ${outcome}`))
      .$if(search, (rows) => rows.where(sql<boolean>`words like ${$.pattern} escape '!'`))
      .orderBy('n')
      .limit(rowLimit($.limit)),
  ),
)

const selectResult = statement((db, $: { runId: string; index: number }) =>
  db.selectFrom('eval_results').select('data').where('run_id', '=', $.runId).where('n', '=', $.index),
)

/** Neither database folds the case of every alphabet, and PostgreSQL's text cannot hold U+0000. */
const searchable = (text: string): string => text.toLowerCase().replaceAll('\0', ' ')

function createEvalStore(db: Database): EvalStore {
  async function page(shape: Shape, runId: string, { limit, cursor }: PageQuery, pattern?: string) {
    const [after] = readCursor(cursor, -1)
    const rows = await db.all(selectPage(shape), { runId, after, pattern, limit: limit + 1 })
    return toPage(rows, limit, ({ json }) => JSON.parse(json))
  }

  return {
    write({ runId: run_id, summary, cases }) {
      const totals = { run_id, done: summary.cases.total, data: JSON.stringify(summary) }
      const rows = cases.map(({ row, result }) => ({
        run_id,
        n: row.index,
        outcome: row.outcome,
        words: searchable([row.id, row.input, row.output].join('\n')),
        brief: JSON.stringify(row),
        data: JSON.stringify(result),
      }))
      return db.write(async (tx) => {
        await tx.run(upsertSummary, totals)
        for (const row of rows) await tx.run(insertResult, row)
      })
    },

    async summaries(runIds) {
      const rows = await db.all(selectSummaries, { runIds })
      return new Map(rows.map(({ run_id, data }) => [run_id, JSON.parse(data)]))
    },

    rows(runId, { outcome, q, ...query }) {
      const pattern = q && `%${searchable(q).replace(/[!%_]/g, '!$&')}%`
      return page({ column: 'brief', outcome, search: Boolean(q) }, runId, query, pattern)
    },

    results: (runId, query) => page({ column: 'data' }, runId, query),

    async result(runId, index) {
      const [row] = await db.all(selectResult, { runId, index })
      return row && JSON.parse(row.data)
    },
  }
}

export function createEvalStores(db: Database): EvalStores {
  return { evals: createEvalStore(db) }
}
