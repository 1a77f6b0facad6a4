import { ownValue } from '../json.ts'
import type { RetryPolicy, TransitionRules } from '../manifest/manifest.ts'

export const DEFAULT_MAX_ATTEMPTS_PER_STEP = 3
export const DEFAULT_STEP_TIMEOUT_MS = 15 * 60_000
export const DEFAULT_MAX_STEPS = 25_000
export const DEFAULT_HISTORY_LIMIT = 100

/** A host's defaults. What an agent or a step declares comes first. */
export interface RunLimits {
  retry?: RetryPolicy
  stepTimeoutMs?: number
  maxSteps?: number
  /** How many finished attempts `ctx.history` holds. */
  historyLimit?: number
}

export function retryPolicyOf(
  manifest: TransitionRules,
  stepName: string,
  { retry: host }: RunLimits,
): Required<RetryPolicy> {
  const own = ownValue(manifest.steps, stepName)?.retry
  const backoffMs = own?.backoffMs ?? host?.backoffMs ?? 500
  return {
    maxAttempts: own?.maxAttempts ?? host?.maxAttempts ?? DEFAULT_MAX_ATTEMPTS_PER_STEP,
    backoffMs,
    backoffFactor: own?.backoffFactor ?? host?.backoffFactor ?? 2,
    maxBackoffMs: own?.maxBackoffMs ?? host?.maxBackoffMs ?? Math.max(backoffMs, 60_000),
  }
}

/** How long to wait once `attempts` attempts have been made. */
export function backoffAfter(attempts: number, policy: Required<RetryPolicy>): number {
  if (policy.backoffMs === 0) return 0
  return Math.min(Math.round(policy.backoffMs * policy.backoffFactor ** (attempts - 1)), policy.maxBackoffMs)
}
