import type { RequestSetup, Usage } from '../agents/completion.ts'
import type { Message } from '../agents/message.ts'
import type { ErrorInfo } from '../http/error-response.ts'
import type { Draft, JournalEvent } from '../journal/events.ts'
import type { JsonObject } from '../json.ts'
import type { Page, PageQuery } from '../stores.ts'
import type { RunKind, RunStatus } from './run.ts'

/** The summary row of a run. Times are milliseconds since the epoch. */
export interface RunRecord {
  id: string
  kind: RunKind
  targetId: string
  status: RunStatus
  sessionId?: string
  parentId?: string
  /** Set on a nested run: the run whose journal, owner and lease it shares. */
  rootId?: string
  /** Set when the caller chose a trace id. */
  traceId?: string
  name?: string
  title?: string
  preview?: string
  error?: ErrorInfo
  /** Nested runs included. */
  usage: Usage
  /** Absent once any model call had no price. */
  cost?: number
  metadata?: JsonObject
  spanCount: number
  lastSeq: number
  startedAt: number
  endedAt?: number
}

/** Who may write to a running run, and until when others must leave it alone. */
export interface Lease {
  owner: string
  until: number
}

/** What a write does to the run's session. */
export interface SessionProgress {
  messageCount: number
  logCount: number
  addedTokens: number
  /** `null` makes the session's cost unknown. */
  addedCost: number | null
}

/** Everything in a write commits together or not at all. */
export interface JournalWrite {
  run: RunRecord
  /** The fencing token: 0 for the run's creator, and what `claim` gave for later owners. */
  fence: number
  events: JournalEvent[]
  /** Present on the write that creates the run. */
  create?: {
    lease: Lease
    /** Messages that the caller supplied, stored from position 0. */
    history?: Message[]
    /** The session's `logCount` when its history was read. */
    sessionVersion?: number
  }
  /** Nested runs that started or changed. */
  children?: RunRecord[]
  session?: SessionProgress
  setups?: Map<string, RequestSetup>
  /** Replaces the saved text of unfinished model calls. */
  drafts?: Draft[]
  /** When a paused run is due. An earlier time that is already set stays. */
  wakeAt?: number
}

export interface RunClaim {
  runId: string
  from: RunStatus[]
  lease: Lease
  /** A running run is taken only if its lease ended before this time. Absent, it is taken anyway. */
  expiredBefore?: number
  /** If given, the run is taken only if nobody has claimed it since it had this fence. */
  fence?: number
}

export interface RunFilter extends PageQuery {
  q?: string
  kind?: RunKind
  statuses?: RunStatus[]
  targetId?: string
  sessionId?: string
  /** Absent, only runs with no parent are listed. */
  parentId?: string
}

export interface RunStore {
  /**
   * Resolves once the write is durable. Rejects with `conflict`, having written nothing, if the fence is
   * stale, or if a new run's session is busy or has changed since it was read.
   */
  write(write: JournalWrite): Promise<void>
  /**
   * Makes the caller the owner: sets `running`, clears the wake time and raises the fence. Gives nothing
   * when the run is in another status, or its session has gone on to a later run.
   */
  claim(claim: RunClaim): Promise<{ run: RunRecord; fence: number } | undefined>
  /** Extends the lease of those runs that the owner still holds, and gives their ids. */
  renew(lease: Lease, runIds: string[]): Promise<string[]>
  /** Running runs whose lease has ended, and paused runs whose wake time has come. */
  due(query: { kinds: RunKind[]; now: number; limit: number }): Promise<RunRecord[]>
  get(runId: string): Promise<RunRecord | undefined>
  /** The newest run that its caller gave this trace id. */
  getByTraceId(traceId: string): Promise<RunRecord | undefined>
  /** Newest first. */
  list(filter: RunFilter): Promise<Page<RunRecord>>
  /** The journal of a run that is not nested, in order, with each event's message. */
  events(runId: string, range?: { after?: number; limit?: number }): Promise<JournalEvent[]>
  drafts(runId: string): Promise<Draft[]>
  /** A thread is a session, or a run that has none. Gives the messages before position `end`. */
  messages(threadId: string, end: number): Promise<Message[]>
  setup(hash: string): Promise<RequestSetup | undefined>
}
