import { z } from 'zod/v4'
import { describeIssues } from '../errors/non-retryable.ts'
import { MAX_STEP_TIMEOUT_MS, retryPolicySchema } from '../manifest/manifest.ts'
import type { RunLimits } from './limits.ts'

/** A count that `Infinity` lifts. */
export const countFrom = (least: number): z.ZodType<number> =>
  z.custom<number>(
    (value) => value === Number.POSITIVE_INFINITY || z.int().min(least).safeParse(value).success,
    `Must be a whole number from ${least}, or Infinity`,
  )

/** A time that a timer can count. */
export const millisecondsFrom = (least: number, most = MAX_STEP_TIMEOUT_MS): z.ZodType<number> =>
  z.custom<number>(
    (value) => typeof value === 'number' && value >= least && value <= most,
    `Must be from ${least} to ${most} milliseconds`,
  )

/** Throws a `RangeError` that names each bad option. `others` holds the rules for a host's own options. */
export function assertValidLimits(limits: RunLimits, others: Record<string, z.ZodType> = {}): void {
  const rules = z.object({
    retry: retryPolicySchema,
    stepTimeoutMs: millisecondsFrom(1),
    maxSteps: countFrom(1),
    historyLimit: countFrom(0),
    ...others,
  })
  const { error } = rules.partial().safeParse(limits)
  if (error)
    throw new RangeError(`The options for step agents are not valid. ${describeIssues(error.issues)}`)
}
