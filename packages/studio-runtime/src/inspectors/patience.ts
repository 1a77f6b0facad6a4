import { untilAborted } from '@greenroom/agent-core/engine'

/** How long a page waits for something that is not Studio's own, such as a provider or an index. */
const PATIENCE_MS = 3000

/** Rejects when `work` takes too long, whether or not it listens to the signal. */
export async function withPatience<Value>(work: (signal: AbortSignal) => PromiseLike<Value>): Promise<Value> {
  const controller = new AbortController()
  const timer = setTimeout(
    () => controller.abort(new Error(`There was no answer within ${PATIENCE_MS / 1000} seconds.`)),
    PATIENCE_MS,
  )
  try {
    return await untilAborted(work(controller.signal), controller.signal)
  } finally {
    clearTimeout(timer)
  }
}
