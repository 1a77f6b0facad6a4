import type { Message } from '../agents/message.ts'
import type { SessionFork } from '../forks/fork.ts'
import type { JournalEvent } from '../journal/events.ts'
import type { JsonObject } from '../json.ts'
import type { RunStatus } from '../runs/run.ts'
import type { Page, PageQuery } from '../stores.ts'

export interface SessionRecord {
  id: string
  agentId: string
  title?: string
  metadata?: JsonObject
  createdAt: number
  updatedAt: number
  messageCount: number
  /** Rises with every write of a run, so it also serves as the session's version. */
  logCount: number
  totalTokens: number
  cost?: number
  lastRun?: { id: string; status: RunStatus }
  fork?: SessionFork
}

/** The messages of a thread before position `end`. */
export interface ThreadPrefix {
  threadId: string
  end: number
}

export interface NewSession
  extends Pick<SessionRecord, 'id' | 'agentId' | 'title' | 'metadata' | 'createdAt' | 'fork'> {
  /** The messages that a fork starts with. They are not copied, and outlive their own session. */
  inherits?: ThreadPrefix
}

export interface SessionFilter extends PageQuery {
  agentId?: string
  q?: string
}

export interface SessionStore {
  create(session: NewSession): Promise<SessionRecord>
  get(sessionId: string): Promise<SessionRecord | undefined>
  /** The latest update first. */
  list(filter: SessionFilter): Promise<Page<SessionRecord>>
  /** The sessions of one line of forks, the one that it began with included, oldest first. */
  branches(sessionId: string): Promise<SessionRecord[]>
  /** A function is given the stored metadata, and nothing else changes it meanwhile. It may be called again. */
  update(
    sessionId: string,
    changes: { title?: string; metadata?: JsonObject | ((stored: JsonObject) => JsonObject) },
  ): Promise<SessionRecord | undefined>
  /**
   * Rewrites a message in the history, the transcript and the trace alike. Rejects with `not_found` unless
   * one of the session's own runs wrote at that position.
   */
  replaceMessage(sessionId: string, position: number, message: Message): Promise<void>
  /** Removes its messages, runs and pauses too. Rejects with `conflict` while a run is running or paused. */
  delete(sessionId: string): Promise<boolean>
  /** The journals of its runs, oldest first. With `logs`, only of the runs that wrote logs in that range. */
  journals(sessionId: string, logs?: { from: number; to: number }): Promise<JournalEvent[][]>
}
