import { SandboxError } from '@greenroom/studio-types'

/** Node's timers fire at once when given more than this. */
export const MAX_TIMER_MS: number = 2 ** 31 - 1

/** Returns `value` if it is a whole number in the range, and otherwise throws an error that names it. */
export function checkInteger(name: string, value: number, min = 1, max: number = MAX_TIMER_MS): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value
  throw new SandboxError(`${name} must be a whole number from ${min} to ${max}, not ${value}.`)
}
