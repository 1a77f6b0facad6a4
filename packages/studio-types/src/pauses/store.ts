import type { Page, PageQuery } from '../stores.ts'
import type { Pause } from './pause.ts'

export interface PauseFilter extends PageQuery {
  kind?: 'approval' | 'question'
  status?: 'pending' | 'resolved'
  runId?: string
  agentId?: string
  sessionId?: string
}

/** Pauses are created by the `pause_start` events of a journal write. */
export interface PauseStore {
  get(id: string): Promise<Pause | undefined>
  /** Oldest first. */
  list(filter: PauseFilter): Promise<Page<Pause>>
  /**
   * Replaces a pending pause and makes its run due, in one transaction. Of several callers exactly one
   * gets `true`.
   */
  resolve(pause: Pause): Promise<boolean>
}
