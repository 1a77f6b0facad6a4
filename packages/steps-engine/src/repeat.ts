export interface Repeater {
  /** Resolves once the round under way, if any, is over. */
  stop(): Promise<void>
}

/** Runs `round` now, and again `everyMs` after each one ends. */
export function repeat(
  everyMs: number,
  round: () => Promise<void>,
  onError: (error: unknown) => void,
): Repeater {
  let timer: NodeJS.Timeout | undefined
  let isStopped = false
  const run = async () => {
    await round().catch(onError)
    if (!isStopped) timer = setTimeout(() => (current = run()), everyMs)
  }
  let current = run()
  return {
    stop() {
      isStopped = true
      clearTimeout(timer)
      return current
    },
  }
}
