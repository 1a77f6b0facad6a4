import type { Shell } from './shell.ts'

const MAX_IDLE = 8
/** Shells opened at once. A burst of quick calls is served sooner by the shells that are already open. */
const MAX_OPENING = 2

interface Waiter {
  resolve(shell: Shell): void
  reject(error: unknown): void
}

/** Lends shells, and opens more while callers wait, so that a slow command holds up no other. */
export class ShellPool {
  readonly #open: () => Promise<Shell>
  readonly #lent = new Set<Shell>()
  readonly #waiters = new Set<Waiter>()
  readonly #idle: Shell[] = []
  #opening = 0
  #closed: Error | undefined

  constructor(open: () => Promise<Shell>) {
    this.#open = open
  }

  async acquire(signal?: AbortSignal): Promise<Shell> {
    if (this.#closed) throw this.#closed
    signal?.throwIfAborted()
    for (let shell = this.#idle.pop(); shell; shell = this.#idle.pop()) {
      if (shell.reusable) return this.#lend(shell)
      shell.close()
    }
    return new Promise((resolve, reject) => {
      const waiter = { resolve, reject }
      this.#waiters.add(waiter)
      signal?.addEventListener('abort', () => this.#waiters.delete(waiter) && reject(signal.reason))
      this.#grow()
    })
  }

  release(shell: Shell): void {
    this.#lent.delete(shell)
    if (this.#closed || !shell.reusable) shell.close()
    else if (this.#waiters.size > 0) this.#nextWaiter()?.resolve(this.#lend(shell))
    else if (this.#idle.length < MAX_IDLE) this.#idle.push(shell)
    else shell.close()
  }

  /** Drops the idle shells, when what killed one has probably killed them all. */
  discardIdle(): void {
    for (const shell of this.#idle.splice(0)) shell.close()
  }

  /** Fails every request in progress, and all later ones, with `reason`. */
  close(reason: Error): void {
    this.#closed = reason
    for (const shell of [...this.#idle.splice(0), ...this.#lent]) shell.close(reason)
    while (this.#waiters.size > 0) this.#nextWaiter()?.reject(reason)
  }

  #lend(shell: Shell): Shell {
    this.#lent.add(shell)
    return shell
  }

  #nextWaiter(): Waiter | undefined {
    const [waiter] = this.#waiters
    if (waiter) this.#waiters.delete(waiter)
    return waiter
  }

  #grow(): void {
    while (this.#opening < Math.min(this.#waiters.size, MAX_OPENING)) {
      this.#opening++
      this.#open()
        .then(
          (shell) => this.release(shell),
          (error) => this.#nextWaiter()?.reject(error),
        )
        .finally(() => {
          this.#opening--
          this.#grow()
        })
    }
  }
}
