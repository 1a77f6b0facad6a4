import type { StudioClient } from '../capabilities/studio-client.ts'
import type { AttemptRecord } from '../run/run-state.ts'

export interface TypedContextStore<Shared extends object = Record<string, unknown>> {
  get<Key extends keyof Shared & string>(key: Key): Shared[Key] | undefined
  /** `undefined` drops the key. Throws, and changes nothing, if the snapshot would be too large or not JSON. */
  set<Key extends keyof Shared & string>(key: Key, value: Shared[Key]): void
  has(key: keyof Shared & string): boolean
  /** A shallow copy. */
  snapshot(): Partial<Shared>
}

export type LogLevel = 'debug' | 'info' | 'warn' | 'error'
export type StepLogger = Record<LogLevel, (message: string, meta?: unknown) => void>

export type FinishedStepStatus = AttemptRecord['status']

export interface StepExecutionRecord extends Omit<AttemptRecord, 'startedAt' | 'finishedAt'> {
  startedAt: Date
  finishedAt: Date
}

export interface AgentExecutionContext<Shared extends object = Record<string, unknown>> {
  readonly executionId: string
  readonly agentName: string
  readonly stepName: string
  readonly organizationId: string | null
  readonly tenantId: string | null
  /** The run's input as it was sent, without schema defaults. */
  readonly input: unknown
  readonly shared: TypedContextStore<Shared>
  /** The latest finished attempts of this run (100 by default), oldest first. */
  readonly history: readonly StepExecutionRecord[]
  /** 0 on a step's first try. */
  readonly attempts: number
  /** The same for every attempt at this visit to the step. Give it to whatever must not happen twice. */
  readonly idempotencyKey: string
  /** Aborted at the deadline, on cancel and on shutdown. What the attempt does after that is discarded. */
  readonly signal: AbortSignal
  readonly deadlineAt: Date
  readonly logger: StepLogger
  readonly studio: StudioClient
}
