import { isRecord } from '@greenroom/studio-types'

export interface RetryPolicy {
  /** The first call included. */
  maxAttempts: number
  initialDelayMs: number
  maxDelayMs: number
  /** A provider that asks for a longer wait than this fails the run instead. */
  maxRetryAfterMs: number
}

export const defaultRetryPolicy: RetryPolicy = {
  maxAttempts: 3,
  initialDelayMs: 100,
  maxDelayMs: 1000,
  maxRetryAfterMs: 60_000,
}

/** A field that is `undefined` keeps its value. */
export function changeRetries(policy: RetryPolicy, changes: Partial<RetryPolicy>): RetryPolicy {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined)
  for (const [name, value] of given) {
    if (typeof value !== 'number' || !(value >= 0))
      throw new RangeError(`${name} must be a number of at least 0, not ${value}.`)
  }
  return { ...policy, ...Object.fromEntries(given) }
}

const TRANSIENT_STATUSES = new Set([408, 409, 425, 429])

/** How long to wait before trying again, or nothing if the call should not be tried again. */
export function retryDelay(error: unknown, attempt: number, policy: RetryPolicy): number | undefined {
  if (attempt >= policy.maxAttempts || !isRecord(error)) return undefined
  const status = Number(error.statusCode)
  if (error.isRetryable !== true && !TRANSIENT_STATUSES.has(status) && !(status >= 500)) return undefined
  const asked = isRecord(error.responseHeaders) ? retryAfter(error.responseHeaders) : Number.NaN
  if (!Number.isNaN(asked)) return asked <= policy.maxRetryAfterMs ? Math.max(asked, 0) : undefined
  const backoff = Math.min(policy.initialDelayMs * 2 ** (attempt - 1), policy.maxDelayMs)
  return backoff * (0.5 + Math.random() / 2)
}

function retryAfter({
  'retry-after-ms': milliseconds,
  'retry-after': after,
}: Record<string, unknown>): number {
  if (milliseconds) return Number(milliseconds)
  if (!after) return Number.NaN
  return Number.isNaN(Number(after)) ? Date.parse(String(after)) - Date.now() : Number(after) * 1000
}
