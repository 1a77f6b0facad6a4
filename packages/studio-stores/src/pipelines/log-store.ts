import type { LoggedEvent, PipelineLogStore, StudioPipelineLogEntry } from '@greenroom/studio-types'
import { pipelineLogOf } from '@greenroom/studio-types/views'
import { sql } from 'kysely'
import type { Database } from '../database/database.ts'
import { rowLimit } from '../database/paging.ts'
import { statement } from '../database/statement.ts'
import { toEvent } from '../runs/events.ts'
import { readRunData } from '../runs/run-row.ts'
import { addLines } from './log-write.ts'

/** A write's range of events may include those of nested runs, which have no line. */
const selectLines = statement((db, $: { pipelineId: string; after: number; limit: number }) =>
  db
    .selectFrom((outer) =>
      outer
        .selectFrom('pipeline_logs')
        .selectAll()
        .where('pipeline_id', '=', $.pipelineId)
        .where('last_sequence', '>', sql<number>`cast(${$.after} as bigint)`)
        .orderBy('last_sequence')
        .limit(rowLimit($.limit))
        .as('logs'),
    )
    .leftJoin('runs', 'runs.id', 'logs.run_id')
    .leftJoin('events', (join) =>
      join
        .onRef('events.run_id', '=', 'logs.run_id')
        .onRef('events.seq', '>=', 'logs.first_seq')
        .onRef('events.seq', '<=', 'logs.last_seq'),
    )
    .select([
      'logs.last_sequence',
      'logs.data as appended',
      'runs.data as run',
      'events.data as event',
      'events.run_id',
      'events.seq',
    ])
    .orderBy('logs.last_sequence')
    .orderBy('events.seq'),
)

export function createPipelineLogStore(db: Database): PipelineLogStore {
  const appendedLine = (data: string, sequence: number): StudioPipelineLogEntry => {
    const line = JSON.parse(data)
    return { ...line, id: `${line.pipelineId}:${sequence}`, sequence }
  }

  return {
    async appendPipelineLog(input) {
      const data = JSON.stringify({ ...input, timestamp: new Date().toISOString() })
      return appendedLine(data, await db.write((tx) => addLines(tx, input.pipelineId, 1, { data })))
    },

    async listPipelineLogs({ pipelineId, limit, after = -1 }) {
      const rows = await db.all(selectLines, {
        pipelineId,
        limit,
        after: Math.min(after, Number.MAX_SAFE_INTEGER),
      })
      const lines: StudioPipelineLogEntry[] = []
      for (const row of rows) {
        if (lines.length === limit) break
        if (row.appended) lines.push(appendedLine(row.appended, row.last_sequence))
        const { event: data, run_id, seq } = row
        if (!data || !run_id || !seq || !row.run) continue
        const event: LoggedEvent = toEvent({ run_id, seq, data, position: null, message: null })
        if ((event.logSequence ?? -1) > after) lines.push(pipelineLogOf(event, readRunData(row.run)))
      }
      return lines
    },
  }
}
