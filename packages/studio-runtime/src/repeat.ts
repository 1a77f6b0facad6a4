import { setTimeout as sleep } from 'node:timers/promises'

/** Runs a task again and again, each time after a rest. Gives a function that stops it and waits for it. */
export function repeat(
  task: () => Promise<unknown>,
  restMs: number,
  onError: (error: unknown) => void,
): () => Promise<void> {
  const controller = new AbortController()
  const rest = (): Promise<boolean> =>
    sleep(restMs, true, { signal: controller.signal, ref: false }).catch(() => false)
  const loop = (async () => {
    while (await rest()) await task().catch(onError)
  })()
  return () => {
    controller.abort()
    return loop
  }
}
