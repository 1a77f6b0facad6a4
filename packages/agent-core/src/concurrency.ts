/**
 * Calls `work` on each item in order, at most `limit` at a time. After a failure nothing new starts, and
 * the first failure is thrown once the started work has settled.
 */
export async function forEachLimited<Item>(
  items: Iterable<Item>,
  limit: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const running = new Set<Promise<void>>()
  const failures: unknown[] = []
  let slot: PromiseWithResolvers<void> | undefined
  for (const item of items) {
    if (running.size >= limit) {
      slot = Promise.withResolvers()
      await slot.promise
    }
    if (failures.length) break
    const task: Promise<void> = work(item)
      .catch((error) => void failures.push(error))
      .then(() => {
        running.delete(task)
        slot?.resolve()
      })
    running.add(task)
  }
  await Promise.all(running)
  if (failures.length) throw failures[0]
}

/** Settles as `work` does, or rejects as soon as the signal aborts, whether or not `work` listens to it. */
export function untilAborted<Value>(work: PromiseLike<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason)
    if (signal.aborted) abort()
    signal.addEventListener('abort', abort)
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', abort))
  })
}
