/** The longest delay that `setTimeout` takes. It treats a longer one as 1 ms. */
export const MAX_DELAY_MS: number = 2 ** 31 - 1

/** Like `setTimeout`, for a delay of any length. */
export function startTimer(action: () => void, delayMs: number): NodeJS.Timeout {
  return setTimeout(action, Math.min(delayMs, MAX_DELAY_MS))
}
