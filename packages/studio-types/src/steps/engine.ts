import type { Usage } from '../agents/completion.ts'
import type { ErrorInfo } from '../http/error-response.ts'
import type { JournalEvent } from '../journal/events.ts'
import type { RunRecord } from '../runs/store.ts'
import type { Page, PageQuery, StudioStores } from '../stores.ts'
import type { StudioStepAgent } from './step-agent.ts'
import type {
  SignalReceipt,
  StepResume,
  StepRun,
  StepRunOptions,
  StepRunSummary,
  StepSignal,
} from './step-run.ts'

export interface StepWaitOptions {
  /** By default a run that pauses for a signal is waited for no longer. */
  until?: 'paused' | 'ended'
  /** Then the run is given as it stands. */
  timeoutMs?: number
  signal?: AbortSignal
}

export type StepCommitListener = (run: RunRecord, events: JournalEvent[]) => void

/** Runs step agents durably. Refusals are `StudioError`s, and what a method reports is already stored. */
export interface StepEngine {
  readonly agents: StudioStepAgent[]
  /** Input that fails the entry schema is `bad_request` and starts nothing. */
  start(agent: string, input?: unknown, options?: StepRunOptions & { parentId?: string }): Promise<StepRun>
  get(runId: string): Promise<StepRun>
  wait(runId: string, options?: StepWaitOptions): Promise<StepRun>
  /** A repeat with no `id`, or a signal for a pause that is over, is `conflict`. */
  signal(signal: StepSignal): Promise<SignalReceipt>
  /** Runs that wait for a signal from outside, oldest first. Those that wait for a job are left out. */
  listWaiting(page: PageQuery): Promise<Page<StepRunSummary>>
  /** Stops a run and the jobs it launched. */
  cancel(runId: string): Promise<StepRun>
  resume(runId: string, from?: StepResume): Promise<StepRun>
  /** Hears of each commit that this engine makes. */
  subscribe(listener: StepCommitListener): () => void
  /** Hands its runs back to the store, for the next engine. The stores stay open. */
  close(): Promise<void>
}

/** A result of `defineAgent`, as far as Studio looks into it. */
export interface StepAgentTarget {
  name: string
  entry: string
  steps: object
}

/** What Studio gives an engine. */
export interface StepEngineContext {
  agents: readonly StepAgentTarget[]
  stores: StudioStores
  agentHost: AgentHost
  onError(error: unknown): void
}

export interface AgentJob {
  agentId: string
  prompt: string
  /** If a run with this id exists, it is taken up again and no other starts. */
  runId: string
  parentId: string
  /** Ends the wait. The run goes on. */
  signal: AbortSignal
}

export interface AgentJobOutcome {
  output?: unknown
  /** Set if the run failed or was cancelled. */
  error?: ErrorInfo
  usage: Usage
  turns: number
  toolCallCount: number
  model?: string
  durationMs: number
  sandbox?: { type: string; id: string }
}

/** How an engine reaches the agents that are driven by a model. */
export interface AgentHost {
  has(agentId: string): boolean
  run(job: AgentJob): Promise<AgentJobOutcome>
  cancel(runId: string): Promise<void>
}
