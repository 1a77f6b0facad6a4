import type { LoggedEvent, RunRecord } from '@greenroom/studio-types'
import { keepsPipelineLog } from '@greenroom/studio-types/views'
import { sql } from 'kysely'
import { statement } from '../database/statement.ts'
import type { Tables } from '../database/tables.ts'
import type { Job, Transaction } from '../database/transaction.ts'

type LogRow = Tables['pipeline_logs']

const growLog = statement((db, $: Tables['pipeline_log_sizes']) =>
  db
    .insertInto('pipeline_log_sizes')
    .values({ pipeline_id: $.pipeline_id, size: $.size })
    .onConflict((row) =>
      row.column('pipeline_id').doUpdateSet({ size: sql`pipeline_log_sizes.size + excluded.size` }),
    )
    .returning('size'),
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

/** Adds a row that stands for `count` lines, and gives the sequence of the first. */
export async function addLines(
  tx: Transaction,
  pipeline_id: string,
  count: number,
  row: Partial<LogRow>,
): Promise<number> {
  const [{ size } = { size: count }] = await tx.all(growLog, { pipeline_id, size: count })
  await tx.run(insertLog, { ...row, pipeline_id, last_sequence: size - 1 })
  return size - count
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
      row.data = `${fields},"logSequence":${event.logSequence}}`
    }
  }
}
