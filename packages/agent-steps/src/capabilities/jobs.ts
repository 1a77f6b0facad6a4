import type { DispatchHandle } from '../authoring/pause.ts'
import type { ErrorSummary } from '../errors/agent-error.ts'
import type { StepRunStatus } from '../run/run-state.ts'

/** Fires when an agent or step agent from `ctx.studio.agents.launch` ends, however it ends. */
export const AGENT_RESULT_SIGNAL = 'agents.result'

export type JobResult<Output = unknown> =
  | { runId: string; status: 'completed'; output: Output }
  | { runId: string; status: 'failed' | 'cancelled'; error: ErrorSummary }

export interface WaitOptions {
  /** Gives up waiting. The job goes on. */
  timeoutMs?: number
  signal?: AbortSignal
}

export interface JobHandle<Result, Signal extends string = string> extends DispatchHandle<Signal> {
  runId: string
  status(): Promise<StepRunStatus>
  /** Resolves on success and on failure, with what the result signal carries. */
  wait(options?: WaitOptions): Promise<Result>
}

export interface JobRequest {
  kind: 'agent' | 'capability'
  /** An agent's id or a capability's name. */
  name: string
  input: unknown
  resultSignal: string
  /** A second launch with the same key finds the first job. */
  key?: string
  parentRunId?: string
  /** Those of the run that launches it. */
  organizationId?: string
  tenantId?: string
}

export interface Signal {
  name: string
  correlationId: string
  payload?: unknown
  /** Tells one signal from another with the same name and correlation id. A repeated id counts once. */
  id?: string
}

/** What an engine provides behind `ctx.studio`. */
export interface JobHost {
  /** Resolves to the job's run id once the job is stored. */
  launch(job: JobRequest): Promise<string>
  status(runId: string): Promise<StepRunStatus>
  wait(runId: string, options: WaitOptions): Promise<JobResult>
  signal(signal: Signal): Promise<{ matched: number }>
}
