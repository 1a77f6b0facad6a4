import type { RunKind, RunStatus } from '@greenroom/studio-types'
import type { Generated } from 'kysely'
import type { CallTables } from '../calls/tables.ts'
import type { EvalTables } from '../evals/index.ts'
import type { ForkTables } from '../forks/index.ts'
import type { ControlTables } from '../gateway/index.ts'
import type { InspectorTables } from '../inspectors/index.ts'
import type { PipelineTables } from '../pipelines/index.ts'
import type { StepTables } from '../steps/step-tables.ts'

/** Columns named `data` hold JSON, in `runs` and `events` as a `Layout`. Times are milliseconds since the epoch. */
export interface Tables
  extends EvalTables,
    PipelineTables,
    InspectorTables,
    StepTables,
    ForkTables,
    ControlTables,
    CallTables {
  runs: RunTable
  /** An event with a `position` has its message in `messages`. */
  events: {
    run_id: string
    seq: number
    version: number
    thread_id: string | null
    position: number | null
    data: string
  }
  messages: { thread_id: string; position: number; data: string }
  setups: { hash: string; data: string }
  drafts: { run_id: string; data: string }
  pauses: PauseTable
  sessions: SessionTable
  counts: { name: string; total: number }
  greenroom_migrations: { version: number }
}

export interface RunTable {
  n: Generated<number>
  id: string
  kind: RunKind
  target_id: string
  status: RunStatus
  session_id: string | null
  /** Empty for a run with no parent: PostgreSQL reads an index in order under `=`, but not under `is null`. */
  parent_id: string
  root_id: string | null
  trace_id: string | null
  owner: string | null
  lease_until: number | null
  fence: Generated<number>
  wake_at: number | null
  last_seq: number
  log_start: number | null
  log_end: number | null
  /** 0 until the search index has the row's present text. */
  indexed: Generated<number>
  data: string
}

export interface SessionTable {
  n: Generated<number>
  id: string
  agent_id: string
  /** JSON, like `metadata`, so that every character survives. */
  title: string | null
  metadata: string | null
  created_at: number
  updated_at: number
  message_count: Generated<number>
  log_count: Generated<number>
  total_tokens: Generated<number>
  cost: Generated<number | null>
  last_run_id: string | null
  last_run_status: RunStatus | null
  fork: string | null
  indexed: Generated<number>
}

export interface PauseTable {
  n: Generated<number>
  id: string
  kind: 'approval' | 'question'
  status: 'pending' | 'resolved'
  run_id: string
  agent_id: string
  session_id: string | null
  data: string
}
