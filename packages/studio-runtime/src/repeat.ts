import { setTimeout as sleep } from 'node:timers/promises'

/**
 * Runs a task every `intervalMs`, counted from its start: a renewal that had to wait for the database is stale when
 * it is stored. Rounds never overlap. Gives a function that stops it and waits for it.
 */
export function repeat(
  task: () => Promise<unknown>,
  intervalMs: number,
  onError: (error: unknown) => void,
  { atOnce }: { atOnce?: boolean } = {},
): () => Promise<void> {
  const controller = new AbortController()
  const { signal } = controller
  const interval = (): Promise<void> =>
    sleep(intervalMs, undefined, { signal, ref: false }).catch(() => undefined)
  const loop = (async () => {
    if (!atOnce) await interval()
    while (!signal.aborted) await Promise.all([interval(), task().catch(onError)])
  })()
  return () => {
    controller.abort()
    return loop
  }
}
