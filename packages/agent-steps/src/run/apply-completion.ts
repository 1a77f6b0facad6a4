import type { NextStepDirective, PauseUntilSignalDirective } from '../authoring/directives.ts'
import { type ErrorSummary, summarizeError } from '../errors/agent-error.ts'
import { CtxSharedSizeLimitExceededError } from '../errors/non-retryable.ts'
import { isNonRetryableStepErrorPayload } from '../errors/payloads.ts'
import {
  AgentFailedByStepError,
  RetryLimitExceededError,
  StaleDispatchCompletionError,
} from '../errors/run-errors.ts'
import type { TransitionRules } from '../manifest/manifest.ts'
import type { StepCompletionPayload } from '../runner/completion.ts'
import { findCtxSharedSizeViolation } from '../shared/quota.ts'
import { checkTransition, declaredPause } from './check-transition.ts'
import { openJoin } from './join.ts'
import { backoffAfter, type RunLimits, retryPolicyOf } from './limits.ts'
import { type AttemptRecord, enterStep, failRun, type StepRunState } from './run-state.ts'
import { attemptIdOf } from './step-request.ts'

export interface CompletionContext {
  /** When the attempt was dispatched, in epoch milliseconds. */
  startedAt: number
  now: number
  limits?: RunLimits
}

/** The two halves of a step's outcome. An engine stores both or neither. */
export interface AppliedCompletion {
  run: StepRunState
  record: AttemptRecord
}

/**
 * The run after one attempt. Throws `StaleDispatchCompletionError` for any completion but that of the
 * attempt the run is waiting for, so that a late or repeated one changes nothing.
 */
export function applyCompletion(
  manifest: TransitionRules,
  before: StepRunState,
  completion: StepCompletionPayload,
  context: CompletionContext,
): AppliedCompletion {
  if (before.status !== 'running' || completion.correlationId !== attemptIdOf(before)) {
    throw new StaleDispatchCompletionError(before.executionId, completion.correlationId)
  }
  const { stepName, stepOrder, attempt, input } = before
  const oversize = completion.shared && findCtxSharedSizeViolation(completion.shared)
  // What an attempt wrote before it threw is kept for the next one.
  const shared = (!oversize && completion.shared) || before.shared
  const run = { ...before, shared, stepOrder: stepOrder + 1, attempt: attempt + 1, wakeAt: undefined }
  const record: AttemptRecord = {
    stepName,
    stepOrder,
    attempt,
    status: 'succeeded',
    input,
    sharedStateAfter: shared,
    startedAt: context.startedAt,
    finishedAt: context.now,
  }
  const failed = (error: ErrorSummary, after = failRun(run, error)): AppliedCompletion => ({
    run: after,
    record: { ...record, status: 'failed', error: summarizeError(error) },
  })

  if (oversize) {
    return failed(new CtxSharedSizeLimitExceededError({ ...oversize, stepName, phase: 'step_completion' }))
  }
  if (completion.outcome === 'threw') {
    const { error } = completion
    if (isNonRetryableStepErrorPayload(error)) return failed(error)
    return failed(error, tryAgain(manifest, run, context, error))
  }
  const { directive, output } = completion.result
  const violation = checkTransition(manifest, stepName, directive)
  if (violation) return failed(violation)
  record.output = output
  record.nextDirective = directive
  return { run: follow(manifest, run, directive, output, context), record }
}

function follow(
  manifest: TransitionRules,
  run: StepRunState,
  directive: NextStepDirective,
  output: unknown,
  context: CompletionContext,
): StepRunState {
  switch (directive.kind) {
    case 'continue': {
      const next = enterStep(
        run,
        directive.stepName,
        directive.input === undefined ? output : directive.input,
      )
      return after(directive.delayMs, next, context)
    }
    case 'retry': {
      const cause = directive.reason ? { name: 'Retry', message: directive.reason } : undefined
      return tryAgain(manifest, run, context, cause, directive.delayMs)
    }
    case 'pause_until_signal':
      return pause(manifest, run, directive, output, context)
    case 'terminate':
      return { ...run, status: 'completed', output }
    case 'fail':
      return { ...failRun(run, new AgentFailedByStepError(run.stepName, directive.reason)), output }
  }
}

const after = (delayMs: number | undefined, run: StepRunState, { now }: CompletionContext): StepRunState =>
  delayMs ? { ...run, wakeAt: now + delayMs } : run

function tryAgain(
  manifest: TransitionRules,
  run: StepRunState,
  context: CompletionContext,
  cause: ErrorSummary | undefined,
  delayMs?: number,
): StepRunState {
  const policy = retryPolicyOf(manifest, run.stepName, context.limits ?? {})
  if (run.attempt >= policy.maxAttempts) {
    return failRun(run, new RetryLimitExceededError(run.stepName, run.attempt, policy.maxAttempts, cause))
  }
  return after(delayMs ?? backoffAfter(run.attempt, policy), run, context)
}

function pause(
  manifest: TransitionRules,
  run: StepRunState,
  directive: PauseUntilSignalDirective,
  output: unknown,
  context: CompletionContext,
): StepRunState {
  const { resumeStep = run.stepName, timeoutStep } = declaredPause(manifest, run.stepName) ?? {}
  const { signal, join, timeoutMs } = directive
  if (join?.length === 0) return enterStep(run, resumeStep, [])
  const waiting = {
    signal: signal.name,
    correlationId: join?.[0] ?? signal.correlationId ?? run.executionId,
    resumeStep,
    timeoutStep,
    join: join && openJoin(join),
  }
  return after(timeoutMs, { ...run, status: 'paused', waiting, output }, context)
}
