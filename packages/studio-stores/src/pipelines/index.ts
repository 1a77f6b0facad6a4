import type { PipelineStores, RunStore } from '@greenroom/studio-types'
import type { Database } from '../database/database.ts'
import type { Dialect } from '../database/dialect.ts'
import { createPipelineLogStore } from './log-store.ts'
import { createPipelineRunStore } from './run-store.ts'

export interface PipelineTables {
  /** Lines are not stored: a row points at the events of one write, or holds one line that was appended. */
  pipeline_logs: {
    pipeline_id: string
    last_sequence: number
    run_id: string | null
    first_seq: number | null
    last_seq: number | null
    data: string | null
  }
}

export function pipelineTables({ clustered }: Dialect): string {
  return `
    create table pipeline_logs (
      pipeline_id text not null,
      last_sequence bigint not null,
      run_id text,
      first_seq integer,
      last_seq integer,
      data text,
      primary key (pipeline_id, last_sequence)
    ) ${clustered};`
}

export function createPipelineStores(db: Database, runs: RunStore): PipelineStores {
  return { pipelineRuns: createPipelineRunStore(runs), pipelineLogs: createPipelineLogStore(db) }
}
