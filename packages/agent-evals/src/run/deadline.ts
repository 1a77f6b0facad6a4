import { AgentError } from '@greenroom/agent-core'

/** Ends the wait for a piece of work on a timeout or a stop, whether or not the work listens to its signal. */
export class Deadline {
  #controller: AbortController | undefined
  #reject: ((reason: unknown) => void) | undefined
  #stopped: { reason: unknown } | undefined
  readonly #timeoutMs: number

  constructor(timeoutMs: number) {
    this.#timeoutMs = timeoutMs
  }

  /** One piece at a time, each with the whole timeout. The signal is made only if the work asks for it. */
  async run<Value>(
    subject: string,
    work: (signal: () => AbortSignal) => Value | PromiseLike<Value>,
  ): Promise<Value> {
    if (this.#stopped) throw this.#stopped.reason
    const controller = new AbortController()
    this.#controller = controller
    using _timer = setTimeout(() => {
      this.#abort(
        new AgentError(
          'EvalTimeoutError',
          'timeout',
          `${subject} did not finish within ${this.#timeoutMs} ms.`,
        ),
      )
    }, this.#timeoutMs)
    const { promise, resolve, reject } = Promise.withResolvers<Value>()
    this.#reject = reject
    Promise.try(work, () => controller.signal).then(resolve, reject)
    return await promise
  }

  /** Ends the work at hand and refuses any more. */
  stop(reason: unknown): void {
    this.#stopped = { reason }
    this.#abort(reason)
  }

  #abort(reason: unknown): void {
    this.#reject?.(reason)
    this.#controller?.abort(reason)
  }
}
