import type { NextStepDirective } from '../authoring/directives.ts'
import { type ErrorSummary, summarizeError } from '../errors/agent-error.ts'
import type { AgentManifest } from '../manifest/manifest.ts'
import type { Join } from './join.ts'

// Every function in this folder but `runLocal` is pure: it is told the time, reads nothing else, and
// returns a new state. Engines differ only in how they keep that state and who calls the steps.

export type StepRunStatus = 'running' | 'paused' | 'completed' | 'failed' | 'cancelled'

export interface Waiting {
  signal: string
  /** The id awaited now. */
  correlationId: string
  resumeStep: string
  timeoutStep?: string
  join?: Join
}

/** Where a run stands. It is plain JSON, and does not grow with the number of steps taken. */
export interface StepRunState {
  executionId: string
  status: StepRunStatus
  /** The step that runs next, or the one that paused or ended the run. */
  stepName: string
  input: unknown
  /** Attempts already made at this visit to the step. */
  attempt: number
  /** Attempts already made in the whole run. */
  stepOrder: number
  /** The `stepOrder` at which this visit began. It makes the idempotency key. */
  visit: number
  /** The `stepOrder` from which `maxSteps` counts. Resuming a run moves it. */
  countedFrom: number
  shared: Record<string, unknown>
  /** In epoch milliseconds: when a running run may go on, or when a paused one times out. */
  wakeAt?: number
  waiting?: Waiting
  output?: unknown
  error?: ErrorSummary
}

export interface AttemptRecord {
  stepName: string
  stepOrder: number
  attempt: number
  /** `succeeded` says only that the step returned a directive it had declared, even `fail` or `retry`. */
  status: 'succeeded' | 'failed'
  input: unknown
  output?: unknown
  error?: ErrorSummary
  nextDirective?: NextStepDirective
  sharedStateAfter: Record<string, unknown>
  startedAt: number
  finishedAt: number
}

export function startRun(manifest: AgentManifest, executionId: string, input: unknown): StepRunState {
  return enterStep({ executionId, stepOrder: 0, countedFrom: 0, shared: {} }, manifest.entry, input)
}

/** Begins a new visit to a step, and forgets whatever the run was waiting for. */
export function enterStep(
  run: Pick<StepRunState, 'executionId' | 'stepOrder' | 'countedFrom' | 'shared'>,
  stepName: string,
  input: unknown,
): StepRunState {
  const { executionId, stepOrder, countedFrom, shared } = run
  return {
    executionId,
    status: 'running',
    stepName,
    input,
    attempt: 0,
    stepOrder,
    visit: stepOrder,
    countedFrom,
    shared,
    // Every step sets it after a spread, which is slow for a key that is new.
    wakeAt: undefined,
  }
}

export function failRun(run: StepRunState, error: ErrorSummary): StepRunState {
  return { ...run, status: 'failed', error: summarizeError(error), wakeAt: undefined, waiting: undefined }
}

export function cancelRun(run: StepRunState): StepRunState {
  return { ...run, status: 'cancelled', wakeAt: undefined, waiting: undefined }
}
