import type { EvalStores } from './evals/store.ts'
import type { ForkStores } from './forks/store.ts'
import type { CallStore } from './gateway/call-store.ts'
import type { ControlStores } from './gateway/control-store.ts'
import type { InspectorStores } from './inspectors/store.ts'
import type { Notices } from './notices.ts'
import type { PauseStore } from './pauses/store.ts'
import type { PipelineStores } from './pipelines/store.ts'
import type { RunKind } from './runs/run.ts'
import type { RunStore } from './runs/store.ts'
import type { SessionStore } from './sessions/store.ts'
import type { StepStore } from './steps/store.ts'

export interface PageQuery {
  limit: number
  /** A cursor that the store did not give out is `bad_request`. */
  cursor?: string
}

export interface Page<Item> {
  items: Item[]
  nextCursor?: string
}

/** Sessions, and runs with no parent by kind. */
export type StoredCounts = Partial<Record<'sessions' | RunKind, number>>

/** One database. The stores share it, so that one write can touch several of them atomically. */
export interface StudioStores extends InspectorStores, PipelineStores, EvalStores, ForkStores, ControlStores {
  /** Shown on the status page, such as `sqlite`. */
  readonly kind: string
  /** How long a run stays with an owner that has gone silent. */
  readonly leaseMs: number
  readonly runs: RunStore
  readonly sessions: SessionStore
  readonly pauses: PauseStore
  readonly steps: StepStore
  readonly calls: CallStore
  readonly notices: Notices
  /** Resolves once the schema is current. The other methods wait for that by themselves. */
  ready(): Promise<void>
  counts(): Promise<StoredCounts>
  /** Commits what is queued, then closes. */
  close(): Promise<void>
}
