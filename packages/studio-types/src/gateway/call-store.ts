import type { Page, PageQuery } from '../stores.ts'
import type { AgentRef, Place } from './access.ts'
import type { CallSummary, CallVerdict } from './call.ts'
import type { Entry } from './frames.ts'

export interface CallRecord extends Place {
  summary: CallSummary
  /** Of its last entry. */
  seq: number
}

export interface CallWrite extends CallRecord {
  /** They follow the stored ones. */
  entries: Entry[]
  /** Milliseconds since the epoch. A call that is still open then has been abandoned. */
  expiresAt: number
}

export interface CallFilter extends Place, PageQuery {
  agent?: string
}

export interface CallStore {
  /** Rejects with `conflict`, having written nothing, if the call has ended or another gateway has added to it. */
  write(write: CallWrite): Promise<void>
  /** Moves the expiry of those calls that are open. */
  renew(callIds: string[], expiresAt: number): Promise<void>
  /** Open calls that have expired. */
  abandoned(now: number, limit: number): Promise<CallRecord[]>
  get(callId: string): Promise<CallRecord | undefined>
  /** Newest first. */
  list(filter: CallFilter): Promise<Page<CallSummary>>
  /** The latest calls from one contact to an agent, newest first. */
  from(agent: AgentRef, contact: string, limit: number): Promise<CallSummary[]>
  entries(callId: string): Promise<Entry[]>
  /** Replaces the verdicts of a call that has ended. */
  setVerdicts(callId: string, verdicts: CallVerdict[]): Promise<void>
}
