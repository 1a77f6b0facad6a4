import type { Static } from 'typebox'
import { oneOf } from '../json.ts'

export const Env = oneOf('sandbox', 'production')
export type Env = Static<typeof Env>

/** What a key opens. Each route that takes keys names one. */
export const Scope = oneOf('app', 'calls', 'talk', 'evals', 'numbers', 'keys')
export type Scope = Static<typeof Scope>

/** Agents, secrets and calls belong to an org and an env. */
export interface Place {
  org: string
  env: Env
}

export interface AgentRef extends Place {
  name: string
}

/** Who makes a request, and where. */
export interface Caller extends Place {
  /** Recorded as the author of changes: the key's name, or `operator`. */
  author: string
  scopes: readonly Scope[]
  /** Admitted by Studio's own guard, and not by a key. The operator may act in any org. */
  isOperator: boolean
  /** Whether the caller may act in both envs, which a deploy needs. */
  mayDeploy: boolean
  /** Aborts when the caller's key is revoked. */
  revoked?: AbortSignal
}

/** What a request says of itself. */
export interface Credentials {
  /** Absent for the operator. */
  key?: string
  org?: string
  env?: string
}
