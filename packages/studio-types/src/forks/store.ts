import type { KeptCase } from './kept-case.ts'

export interface KeptCaseStore {
  /** Replaces the agent's case of the same id. */
  put(agentId: string, keptCase: KeptCase): Promise<void>
  /** In the order of their ids. */
  list(agentId: string): Promise<KeptCase[]>
  /** The agents that have any. */
  agentIds(): Promise<string[]>
  delete(agentId: string, caseId: string): Promise<boolean>
}

export interface ForkStores {
  readonly keptCases: KeptCaseStore
}
