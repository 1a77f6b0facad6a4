import type { AgentError } from '../errors/agent-error.ts'
import { RetryLimitExceededError, StepLimitExceededError, UnknownStepError } from '../errors/run-errors.ts'
import { ownValue } from '../json.ts'
import type { AgentManifest } from '../manifest/manifest.ts'
import {
  DEFAULT_HISTORY_LIMIT,
  DEFAULT_MAX_STEPS,
  DEFAULT_STEP_TIMEOUT_MS,
  type RunLimits,
  retryPolicyOf,
} from './limits.ts'
import type { AttemptRecord, StepRunState } from './run-state.ts'

/** What is fixed when a run starts. */
export interface RunOrigin {
  input: unknown
  organizationId?: string | null
  tenantId?: string | null
}

/** All that a runner is told of an attempt. It is plain JSON. */
export interface StepRequest {
  executionId: string
  workflowName: string
  stepName: string
  stepOrder: number
  attempt: number
  /** Names this attempt. The completion echoes it. */
  correlationId: string
  idempotencyKey: string
  input: unknown
  workflowInput: unknown
  shared: Record<string, unknown>
  history: readonly AttemptRecord[]
  /** Epoch milliseconds. */
  deadlineAt: number
  organizationId: string | null
  tenantId: string | null
}

export const attemptIdOf = (run: StepRunState): string => `${run.executionId}:${run.stepOrder}:${run.attempt}`

/** Why a running run must fail rather than make its next attempt, if it must. */
export function refuseAttempt(
  manifest: AgentManifest,
  run: StepRunState,
  limits: RunLimits = {},
): AgentError | undefined {
  const { stepName, attempt } = run
  if (!ownValue(manifest.steps, stepName)) return new UnknownStepError(stepName)
  const { maxAttempts } = retryPolicyOf(manifest, stepName, limits)
  if (attempt >= maxAttempts) return new RetryLimitExceededError(stepName, attempt, maxAttempts)
  const maxSteps = manifest.maxSteps ?? limits.maxSteps ?? DEFAULT_MAX_STEPS
  if (run.stepOrder - run.countedFrom >= maxSteps) return new StepLimitExceededError(stepName, maxSteps)
  return undefined
}

export function createStepRequest(
  manifest: AgentManifest,
  run: StepRunState,
  context: { origin: RunOrigin; history: readonly AttemptRecord[]; now: number; limits?: RunLimits },
): StepRequest {
  const { origin, history, now, limits } = context
  const timeoutMs = ownValue(manifest.steps, run.stepName)?.timeoutMs ?? limits?.stepTimeoutMs
  return {
    executionId: run.executionId,
    workflowName: manifest.name,
    stepName: run.stepName,
    stepOrder: run.stepOrder,
    attempt: run.attempt,
    correlationId: attemptIdOf(run),
    idempotencyKey: `${run.executionId}:${run.visit}`,
    input: run.input,
    workflowInput: origin.input,
    shared: run.shared,
    history: history.slice(Math.max(0, history.length - (limits?.historyLimit ?? DEFAULT_HISTORY_LIMIT))),
    deadlineAt: now + (timeoutMs ?? DEFAULT_STEP_TIMEOUT_MS),
    organizationId: origin.organizationId ?? null,
    tenantId: origin.tenantId ?? null,
  }
}
