import type { Generated } from 'kysely'

export type DirectoryName = 'sessions' | 'memory'

/** `agents` is a sorted JSON list of agent ids, and `user_key` the hash of a user id, which may be of any length. */
export interface InspectorTables {
  memory_conversations: {
    n: Generated<number>
    ref: string
    /** 0 until the directory has the row as it is now. */
    filed: number
    data: string
  }
  /** `end_position` is how many messages the conversation had with this turn. */
  memory_turns: {
    conversation_n: number
    end_position: number
    run_id: string
    turn: number
    created_at: number
    data: string
  }
  /** A row whose `session_n` and `memory_n` are both null is of a conversation that was deleted. */
  directory: {
    n: Generated<number>
    name: DirectoryName
    ref: string
    session_n: number | null
    memory_n: number | null
    user_key: string
    agents: string
    updated_at: number
    data: string
  }
  directory_users: {
    n: Generated<number>
    name: DirectoryName
    user_key: string
    agents: string
    user_id: string
    total: number
    updated_at: number
  }
  /** A user counts under the list of all their agents, so that totals for any set of agents are sums. */
  directory_totals: { name: DirectoryName; agents: string; conversations: number; users: number }
  run_tallies: { step_ms: number; at: number; agent_id: string; data: string }
}
