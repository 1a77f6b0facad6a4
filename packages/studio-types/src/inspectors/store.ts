import type { PageQuery } from '../stores.ts'
import type { StudioMemoryUserSummary } from './memory.ts'
import type { CountedPage, MemoryConversation, MemoryStore } from './memory-store.ts'
import type { RunTally } from './run-tally.ts'

export interface DirectoryQuery extends PageQuery {
  /** Absent, those of every agent. */
  agentIds?: string[]
}

/** Conversations by user, the latest activity first. */
export interface ConversationDirectory {
  listUsers(query: DirectoryQuery): Promise<CountedPage<StudioMemoryUserSummary>>
  listConversations(query: DirectoryQuery & { userId?: string }): Promise<CountedPage<MemoryConversation>>
}

export interface TallyRow {
  agentId: string
  /** The start of the step, in milliseconds since the epoch. */
  at: number
  tally: RunTally
}

/** Totals that are kept apart from the writes of runs. A read first catches up, so it is never behind. */
export interface RollupStore {
  /** Studio's sessions. The `ref` of each is its id. */
  readonly sessions: ConversationDirectory
  /** Agent runs with no parent, by when they ended. `stepMs` is that of one of the `OVERVIEW_RANGES`. */
  tallies(query: { stepMs: number; from: number; agentId?: string }): Promise<TallyRow[]>
  /** Takes in one batch of what has changed, and tells whether more may be waiting. */
  advance(): Promise<boolean>
}

export interface InspectorStores {
  /** For `AgentBuilder.memory`. */
  readonly memory: MemoryStore
  readonly rollups: RollupStore
}
