import { setMaxListeners } from 'node:events'
import { type RuntimeContext, repeat } from '@greenroom/studio-runtime'

const CHANNEL = 'keys'
const POLL_MS = 5000

/** Every request looks its key up. This tells the sockets and streams that are open already. */
export class Revocations {
  readonly #runtime: RuntimeContext
  /** By hash, the keys that have been used here. */
  readonly #used = new Map<string, AbortController>()

  constructor(runtime: RuntimeContext) {
    this.#runtime = runtime
  }

  signalOf(hash: string): AbortSignal {
    let controller = this.#used.get(hash)
    if (!controller) {
      controller = new AbortController()
      setMaxListeners(0, controller.signal)
      this.#used.set(hash, controller)
    }
    return controller.signal
  }

  announce(hash: string): void {
    this.#abort(hash)
    this.#runtime.stores.notices.publish(CHANNEL, hash)
  }

  /** Gives a function that ends the watch. */
  watch(): () => Promise<void> {
    const { stores, supervisor } = this.#runtime
    const unsubscribe = stores.notices.subscribe(CHANNEL, (hash) => hash && this.#abort(hash))
    const stop = repeat(
      () => this.#poll(),
      POLL_MS,
      (error) => supervisor.report(error),
    )
    return () => {
      unsubscribe()
      return stop()
    }
  }

  async #poll(): Promise<void> {
    if (this.#used.size === 0) return
    const gone = new Set(this.#used.keys())
    for (const { name } of await this.#runtime.stores.control.records('key')) gone.delete(name)
    for (const hash of gone) this.#abort(hash)
  }

  #abort(hash: string): void {
    this.#used.get(hash)?.abort()
    this.#used.delete(hash)
  }
}
