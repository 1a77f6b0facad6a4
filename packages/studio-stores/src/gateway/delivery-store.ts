import type { CallDelivery, DeliveryStore, Place } from '@greenroom/studio-types'
import { type Selectable, sql } from 'kysely'
import type { Database } from '../database/database.ts'
import { firstKeys, LAST_KEY, readCursor, rowLimit, toPage } from '../database/paging.ts'
import { statement, statements } from '../database/statement.ts'
import type { ControlTables } from './tables.ts'

type Row = Selectable<ControlTables['deliveries']>
type Status = CallDelivery['status']

const STATUSES: Status[] = ['pending', 'delivered', 'failed']
const COLUMNS = [
  'n',
  'call_id',
  'org',
  'env',
  'status',
  'attempts',
  'due_at',
  'leased',
  'error',
  'data',
] as const

const insertDelivery = statement(
  (db, $: Pick<Row, 'call_id' | 'org' | 'env' | 'receiver' | 'due_at' | 'data' | 'posting'>) => {
    const { call_id, org, env, receiver, due_at, data, posting } = $
    return db
      .insertInto('deliveries')
      .values({
        call_id,
        org,
        env,
        receiver,
        due_at,
        data,
        posting,
        status: 'pending',
        attempts: 0,
        leased: 0,
      })
      .onConflict((row) => row.doNothing())
  },
)

const selectDue = statement((db, $: { now: number; busy: string[]; limit: number }, dialect) =>
  db
    .selectFrom('deliveries')
    .select(['call_id as call', 'receiver'])
    .where('due_at', '<=', $.now)
    .where(sql<boolean>`not (${dialect.isAnyOf('receiver', $.busy)})`)
    .orderBy('due_at')
    .limit(rowLimit($.limit)),
)

const claimDue = statement((db, $: { calls: string[]; now: number; until: number }, dialect) =>
  db
    .updateTable('deliveries')
    .set({ due_at: $.until, leased: 1, attempts: sql`attempts + 1` })
    .where(dialect.isAnyOf('call_id', $.calls))
    .where('due_at', '<=', $.now)
    .returning(['org', 'env', 'attempts', 'posting']),
)

const settleAttempt = statement((db, $: Pick<Row, 'call_id' | 'attempts' | 'status' | 'due_at' | 'error'>) =>
  db
    .updateTable('deliveries')
    .set({ status: $.status, due_at: $.due_at, error: $.error, leased: 0 })
    .where('call_id', '=', $.call_id)
    .where('attempts', '=', $.attempts)
    .where('leased', '=', 1),
)

const makeDue = statement((db, $: { call: string; now: number }) =>
  db
    .updateTable('deliveries')
    .set({ status: 'pending', due_at: $.now })
    .where('call_id', '=', $.call)
    .where('leased', '=', 0),
)

const selectDelivery = statement((db, $: { call: string }) =>
  db.selectFrom('deliveries').select(COLUMNS).where('call_id', '=', $.call),
)

const selectPage = statements((statuses: Status[]) =>
  statement((db, $: Place & { before: number; limit: number }, dialect) => {
    const ranges = statuses.map(
      (status) => sql<boolean>`org = ${$.org} and env = ${$.env} and status = ${status} and n < ${$.before}`,
    )
    return db
      .selectFrom('deliveries')
      .select(COLUMNS)
      .where('n', 'in', firstKeys(dialect, 'deliveries', ranges, 'desc', $.limit))
      .orderBy('n', 'desc')
  }),
)

function toDelivery(row: Pick<Row, (typeof COLUMNS)[number]>): CallDelivery {
  const { call_id: call, status, attempts, error, due_at, leased } = row
  return {
    call,
    ...JSON.parse(row.data),
    status,
    attempts,
    ...(error !== null && { error: JSON.parse(error) }),
    ...(due_at !== null && !leased && { next_attempt_at: due_at / 1000 }),
  }
}

export function createDeliveryStore(db: Database): DeliveryStore {
  return {
    async add({ org, env }, posting, receiver, now) {
      const data = JSON.stringify({ agent: posting.agent, url: posting.url, created_at: now / 1000 })
      const row = {
        call_id: posting.call,
        org,
        env,
        receiver,
        due_at: now,
        data,
        posting: JSON.stringify(posting),
      }
      await db.write((tx) => tx.run(insertDelivery, row))
    },
    due: (now, busy, limit) => db.all(selectDue, { now, busy, limit }),
    async claim(calls, now, until) {
      const rows = await db.write((tx) => tx.all(claimDue, { calls, now, until }))
      return rows.map(({ org, env, attempts, posting }) => ({
        org,
        env,
        attempt: attempts,
        posting: JSON.parse(posting),
      }))
    },
    async settle(call_id, attempts, outcome) {
      const { status } = outcome
      const due_at = status === 'pending' ? outcome.dueAt : null
      const error = status === 'delivered' ? null : JSON.stringify(outcome.error)
      await db.write((tx) => tx.run(settleAttempt, { call_id, attempts, status, due_at, error }))
    },
    async retry(call, now) {
      await db.write((tx) => tx.run(makeDue, { call, now }))
    },
    async get(call) {
      const [row] = await db.all(selectDelivery, { call })
      return row && { org: row.org, env: row.env, delivery: toDelivery(row) }
    },
    async list({ org, env, status, cursor, limit }) {
      const [before] = readCursor(cursor, LAST_KEY)
      const rows = await db.all(selectPage(status ? [status] : STATUSES), {
        org,
        env,
        before,
        limit: limit + 1,
      })
      return toPage(rows, limit, toDelivery)
    },
  }
}
