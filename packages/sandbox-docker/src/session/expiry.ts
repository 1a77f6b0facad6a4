import type { SandboxLifecycle } from '../options.ts'

/** The two clocks that end a session. Neither keeps the program alive. */
export class Expiry {
  readonly #timers: NodeJS.Timeout[] = []
  #idleTimer: NodeJS.Timeout | undefined
  #busy = 0

  start({ ttlMs, idleTimeoutMs }: SandboxLifecycle, expire: (reason: string) => void): void {
    if (ttlMs !== undefined) {
      this.#timers.push(setTimeout(expire, ttlMs, `expired after ${ttlMs} ms`).unref())
    }
    if (idleTimeoutMs !== undefined) {
      const onIdle = () => this.#busy === 0 && expire(`expired after ${idleTimeoutMs} ms without use`)
      this.#idleTimer = setTimeout(onIdle, idleTimeoutMs).unref()
      this.#timers.push(this.#idleTimer)
    }
  }

  /** The session is not idle during `work`, and the idle clock starts again after it. */
  async during<T>(work: () => T | Promise<T>): Promise<T> {
    this.#busy++
    try {
      return await work()
    } finally {
      this.#busy--
      this.#idleTimer?.refresh()
    }
  }

  stop(): void {
    for (const timer of this.#timers) clearTimeout(timer)
    this.#idleTimer = undefined
  }
}
