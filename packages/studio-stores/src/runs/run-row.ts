import type { Lease, RunRecord } from '@greenroom/studio-types'
import { StudioError } from '@greenroom/studio-types/views'
import type { Insertable, InsertQueryBuilder, InsertResult, QueryCreator, Selectable } from 'kysely'
import { statement } from '../database/statement.ts'
import type { RunTable, Tables } from '../database/tables.ts'
import type { Transaction } from '../database/transaction.ts'
import { addHandovers, JOURNAL_END } from './handover.ts'
import { RUN_LAYOUT } from './layouts.ts'

export type RunRow = Omit<Insertable<RunTable>, 'n' | 'fence' | 'indexed'>

const OWN_COLUMNS = ['runs.n', 'runs.id', 'runs.status', 'runs.session_id', 'runs.data'] as const

/** What `toRun` reads. */
export const RUN_COLUMNS: [...typeof OWN_COLUMNS, typeof JOURNAL_END] = [...OWN_COLUMNS, JOURNAL_END]

export interface StoredRun extends Pick<Selectable<RunTable>, 'id' | 'status' | 'session_id' | 'data'> {
  journal_end?: number | null
}

/** All of a run that its `data` column holds. */
export function readRunData(data: string): Omit<RunRecord, 'id' | 'status' | 'sessionId'> {
  return RUN_LAYOUT.unpack(JSON.parse(data))
}

export function toRun({ id, status, session_id, data, journal_end }: StoredRun): RunRecord {
  const run: RunRecord = Object.assign(readRunData(data), { id, status })
  if (session_id !== null) run.sessionId = session_id
  if (journal_end) addHandovers(run, journal_end)
  return run
}

/** A run that is not running has no owner, whatever the lease. */
export function toRunRow(run: RunRecord, lease?: Lease): RunRow {
  const held = run.status === 'running' ? lease : undefined
  return {
    id: run.id,
    kind: run.kind,
    target_id: run.targetId,
    status: run.status,
    session_id: run.sessionId,
    parent_id: run.parentId ?? '',
    root_id: run.rootId,
    trace_id: run.traceId,
    owner: held?.owner,
    lease_until: held?.until,
    wake_at: null,
    last_seq: run.lastSeq,
    log_start: null,
    log_end: null,
    data: JSON.stringify(RUN_LAYOUT.pack(run)),
  }
}

function insertInto(db: QueryCreator<Tables>, $: RunRow): InsertQueryBuilder<Tables, 'runs', InsertResult> {
  return db.insertInto('runs').values({
    id: $.id,
    kind: $.kind,
    target_id: $.target_id,
    status: $.status,
    session_id: $.session_id,
    parent_id: $.parent_id,
    root_id: $.root_id,
    trace_id: $.trace_id,
    owner: $.owner,
    lease_until: $.lease_until,
    wake_at: $.wake_at,
    last_seq: $.last_seq,
    log_start: $.log_start,
    log_end: $.log_end,
    data: $.data,
  })
}

const insert = statement((db, $: RunRow) =>
  insertInto(db, $).onConflict((row) => row.column('id').doNothing()),
)

const upsert = statement((db, $: RunRow) =>
  insertInto(db, $).onConflict((row) =>
    row.column('id').doUpdateSet({ status: $.status, last_seq: $.last_seq, data: $.data, indexed: 0 }),
  ),
)

/** Throws `conflict` if the id is taken. */
export async function insertRun(tx: Transaction, row: RunRow): Promise<void> {
  if (!(await tx.run(insert, row))) throw new StudioError('conflict', `The run ${row.id} exists already.`)
  if (!row.parent_id) tx.count(row.kind, 1)
}

export async function saveNestedRun(tx: Transaction, row: RunRow): Promise<void> {
  await tx.run(upsert, row)
}
