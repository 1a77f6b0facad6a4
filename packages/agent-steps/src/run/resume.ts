import { NonRetryableError } from '../errors/non-retryable.ts'
import { NotResumableError, PauseTimeoutError, UnknownStepError } from '../errors/run-errors.ts'
import { ownValue } from '../json.ts'
import type { AgentManifest } from '../manifest/manifest.ts'
import { bytesOf, type Join, MAX_JOIN_BYTES, resultsOf } from './join.ts'
import { enterStep, failRun, type StepRunState, type Waiting } from './run-state.ts'

/** The input of a pause's `timeoutStep`. */
export interface PauseTimeout {
  signal: string
  correlationId: string
  /** What `pauseUntilAll` had collected, up to the first job that had not reported. */
  results?: unknown[]
}

export interface ResumeOptions {
  /** Defaults to the step that failed or paused. */
  fromStepName?: string
  /** Defaults to that step's input. */
  fromStepInput?: unknown
}

/**
 * The run after the signal it waits for. Steps are found by name in today's manifest; if the one to resume
 * is gone this throws `UnknownStepError`, and the caller keeps the signal.
 */
export function applySignal(manifest: AgentManifest, run: StepRunState, payload: unknown): StepRunState {
  const waiting = waitingOf(run)
  requireStep(manifest, waiting.resumeStep)
  if (!waiting.join) return enterStep(run, waiting.resumeStep, payload)

  const [correlationId, ...remaining] = waiting.join.remaining
  const bytes = (waiting.join.bytes ?? 0) + bytesOf([payload])
  if (bytes > MAX_JOIN_BYTES) return overflow(run)
  const join = { ...waiting.join, remaining, results: [...waiting.join.results, payload], bytes }
  if (correlationId === undefined) {
    return repeatsOverflow(join) ? overflow(run) : enterStep(run, waiting.resumeStep, resultsOf(join))
  }
  return { ...run, waiting: { ...waiting, correlationId, join } }
}

/** The run after its pause has timed out. */
export function applyPauseTimeout(run: StepRunState, now: number): StepRunState {
  const { signal, correlationId, timeoutStep, join } = waitingOf(run)
  if (timeoutStep === undefined) {
    return { ...failRun(run, new PauseTimeoutError(signal, new Date(run.wakeAt ?? now))), output: undefined }
  }
  if (join && repeatsOverflow(join)) return overflow(run)
  const input: PauseTimeout = { signal, correlationId, ...(join && { results: resultsOf(join) }) }
  return enterStep(run, timeoutStep, input)
}

/** A failed or paused run set going again by hand, with fresh attempts and a fresh `maxSteps`. */
export function resetForResume(
  manifest: AgentManifest,
  run: StepRunState,
  { fromStepName = run.stepName, fromStepInput }: ResumeOptions = {},
): StepRunState {
  if (run.status !== 'failed' && run.status !== 'paused') {
    throw new NotResumableError(run.executionId, run.status)
  }
  requireStep(manifest, fromStepName)
  const input = fromStepInput === undefined ? run.input : fromStepInput
  const resumed = enterStep({ ...run, countedFrom: run.stepOrder }, fromStepName, input)
  // The same work again keeps its idempotency key, so what it had already done is not done twice.
  const isSameWork = fromStepName === run.stepName && fromStepInput === undefined
  return isSameWork ? { ...resumed, visit: run.visit } : resumed
}

/** A result is counted once as it comes, and the next step gets it once for each place. */
const repeatsOverflow = (join: Join): boolean => !!join.places && bytesOf(resultsOf(join)) > MAX_JOIN_BYTES

function overflow(run: StepRunState): StepRunState {
  const error = new NonRetryableError(
    `The results that step "${run.stepName}" waits for are over the limit of ${MAX_JOIN_BYTES} bytes in all. ` +
      'Have its jobs store large values elsewhere and return their ids',
  )
  return { ...failRun(run, error), output: undefined }
}

function waitingOf(run: StepRunState): Waiting {
  if (!run.waiting) throw new NotResumableError(run.executionId, run.status)
  return run.waiting
}

function requireStep(manifest: AgentManifest, stepName: string): void {
  if (!ownValue(manifest.steps, stepName)) throw new UnknownStepError(stepName)
}
