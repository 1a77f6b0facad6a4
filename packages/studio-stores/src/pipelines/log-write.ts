import type { LoggedEvent, RunRecord } from '@greenroom/studio-types'
import { keepsPipelineLog } from '@greenroom/studio-types/views'
import { sql } from 'kysely'
import { statement } from '../database/statement.ts'
import type { Tables } from '../database/tables.ts'
import type { Job, Transaction } from '../database/transaction.ts'

type LogRow = Tables['pipeline_logs']

const selectLast = statement((db, $: { pipeline_id: string }) =>
  db
    .selectFrom('pipeline_logs')
    .select('last_sequence')
    .where('pipeline_id', '=', $.pipeline_id)
    .orderBy('last_sequence', 'desc')
    .limit(sql.lit(1)),
)

const insertLog = statement((db, $: Partial<LogRow> & Pick<LogRow, 'pipeline_id' | 'last_sequence'>) =>
  db.insertInto('pipeline_logs').values({
    pipeline_id: $.pipeline_id,
    last_sequence: $.last_sequence,
    run_id: $.run_id,
    first_seq: $.first_seq,
    last_seq: $.last_seq,
    data: $.data,
  }),
)

/** By pipeline, the next sequence of each log that a transaction holds. */
const heldLogs = new WeakMap<Transaction, Map<string, number>>()

/** Other writers of the log wait until the transaction ends, so no line is seen before an earlier one. */
async function holdLog(tx: Transaction, pipeline_id: string): Promise<number> {
  await tx.lock(`pipeline log ${pipeline_id}`)
  const [last] = await tx.all(selectLast, { pipeline_id })
  return last ? last.last_sequence + 1 : 0
}

/** Adds a row that stands for `count` lines, and gives the sequence of the first. */
export async function addLines(
  tx: Transaction,
  pipeline_id: string,
  count: number,
  { run_id, first_seq, last_seq, data }: Partial<LogRow>,
): Promise<number> {
  const held = heldLogs.getOrInsertComputed(tx, () => new Map())
  const first = held.get(pipeline_id) ?? (await holdLog(tx, pipeline_id))
  await tx.run(insertLog, {
    pipeline_id,
    last_sequence: first + count - 1,
    run_id,
    first_seq,
    last_seq,
    data,
  })
  held.set(pipeline_id, first + count)
  return first
}

/**
 * The job that gives a pipeline run's own events their places in the pipeline's log. It must run before
 * `rows`, the serialised events, are inserted: it writes each sequence into both.
 */
export function numberPipelineLogs(
  run: RunRecord,
  events: LoggedEvent[],
  rows: { data: string }[],
): Job | undefined {
  if (!keepsPipelineLog(run)) return undefined
  const own = events.flatMap((event, index) => {
    const row = rows[index]
    return row && event.runId === run.id ? { event, row, fields: row.data.slice(0, -1) } : []
  })
  if (own.length === 0) return undefined
  const range = { run_id: run.id, first_seq: own[0]?.event.seq, last_seq: own.at(-1)?.event.seq }
  return async (tx) => {
    let sequence = await addLines(tx, run.targetId, own.length, range)
    for (const { event, row, fields } of own) {
      event.logSequence = sequence++
      row.data = `${fields},{"logSequence":${event.logSequence}}]`
    }
  }
}
