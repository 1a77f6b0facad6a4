const SIGNALS = ['SIGINT', 'SIGTERM'] as const

/** One Ctrl-C arrives twice under a package manager, which passes on what the terminal has already sent. */
const ECHO_MS = 1000

/**
 * Calls `stop` on the first SIGINT or SIGTERM. A later one ends the process at once, as it would without us.
 * Gives the function that stops listening.
 */
export function onStopSignal(stop: () => void): () => void {
  let timer: NodeJS.Timeout | undefined

  function receive(): void {
    if (timer) return
    timer = setTimeout(release, ECHO_MS)
    stop()
  }

  function release(): void {
    clearTimeout(timer)
    for (const signal of SIGNALS) process.off(signal, receive)
  }

  for (const signal of SIGNALS) process.on(signal, receive)
  return release
}
