import type { StepStore, StoredStepRun } from '@greenroom/studio-types'
import { type QueryCreator, sql } from 'kysely'
import type { Database } from '../database/database.ts'
import { readCursor, rowLimit, toPage, unindexed } from '../database/paging.ts'
import { statement, statements } from '../database/statement.ts'
import type { Tables } from '../database/tables.ts'
import { toEvent } from '../runs/events.ts'
import { JOURNAL_END } from '../runs/handover.ts'
import { type StoredRun, toRun } from '../runs/run-row.ts'
import { sendSignal } from './signals.ts'
import { stepWrite } from './step-write.ts'

interface Row extends StoredRun {
  n: number
  last_event: string | null
  fence: number
  lease_until: number | null
  wake_at: number | null
  origin: string
  state: string
  payload: string | null
}

function selectRows(db: QueryCreator<Tables>) {
  return db
    .selectFrom('step_runs')
    .innerJoin('runs', 'runs.id', 'step_runs.run_id')
    .innerJoin('step_origins', 'step_origins.run_id', 'step_runs.run_id')
    .select(['step_runs.n', 'state', 'payload', 'step_origins.data as origin'])
    .select(['runs.id', 'status', 'session_id', 'runs.data', 'fence', 'lease_until', 'wake_at'])
    .select((row) => [
      JOURNAL_END,
      row
        .selectFrom('events')
        .select('events.data')
        .whereRef('events.run_id', '=', 'runs.id')
        .whereRef('events.seq', '>', 'runs.last_seq')
        .orderBy('events.seq', 'desc')
        .limit(sql.lit(1))
        .as('last_event'),
    ])
}

const selectRun = statement((db, $: { id: string }) => selectRows(db).where('step_runs.run_id', '=', $.id))

const selectWaiting = statements((bySignal: boolean) =>
  statement(
    (
      db,
      $: { name?: string; correlationId?: string; except: string[]; after: number; limit: number },
      dialect,
    ) =>
      selectRows(db)
        .where(
          bySignal
            ? sql<boolean>`signal_name = ${$.name} and correlation_id = ${$.correlationId}`
            : sql<boolean>`pause_id is not null`,
        )
        .where((row) => row.not(dialect.isAnyOf('signal_name', $.except)))
        .where('step_runs.n', '>', $.after)
        .orderBy('step_runs.n')
        .limit(rowLimit($.limit)),
  ),
)

const selectDue = statements((status: 'running' | 'paused') =>
  statement((db, $: { agents: string[]; now: number; limit: number }, dialect) => {
    const time = status === 'running' ? 'lease_until' : 'wake_at'
    return db
      .selectFrom('runs')
      .select(['id', `${time} as dueAt`])
      .where(status === 'running' ? unindexed('status') : 'status', '=', sql.lit(status))
      .where(time, '<=', $.now)
      .where(unindexed('kind'), '=', sql.lit('steps'))
      .where(dialect.isAnyOf('target_id', $.agents))
      .orderBy(time)
      .limit(rowLimit($.limit))
  }),
)

const selectSignalled = statement((db) =>
  db.selectFrom('step_runs').select('run_id').where('payload', 'is not', null),
)

function toStepRun(row: Row): StoredStepRun {
  const { fence, origin, state, payload } = row
  const dueAt = (row.status === 'paused' ? row.wake_at : row.lease_until) ?? undefined
  const run = toRun(row)
  const { last_event: data } = row
  const last = data
    ? toEvent({ run_id: run.id, seq: run.lastSeq, data, position: null, message: null })
    : undefined
  return {
    run,
    fence,
    dueAt,
    origin,
    state,
    handedTo: last?.type === 'step_start' ? last : undefined,
    signal: payload ? { payload: JSON.parse(payload) } : undefined,
  }
}

export function createStepStore(db: Database): StepStore {
  return {
    write: async (write) => db.write(stepWrite(write)),
    send: async (signal) => db.write(sendSignal(signal)),
    signalled: async () => (await db.all(selectSignalled, {})).map(({ run_id }) => run_id),

    async get(id) {
      const [row] = await db.all(selectRun, { id })
      return row && toStepRun(row)
    },

    async due(query) {
      const rows = [
        ...(await db.all(selectDue('running'), query)),
        ...(await db.all(selectDue('paused'), query)),
      ]
      rows.sort((a, b) => Number(a.dueAt) - Number(b.dueAt))
      return rows.slice(0, query.limit).map(({ id }) => id)
    },

    async waiting({ signal, exceptSignals: except = [], cursor, limit }) {
      const [after] = readCursor(cursor, 0)
      const args = {
        name: signal?.name,
        correlationId: signal?.correlationId,
        except,
        after,
        limit: limit + 1,
      }
      return toPage(await db.all(selectWaiting(signal !== undefined), args), limit, toStepRun)
    },
  }
}
