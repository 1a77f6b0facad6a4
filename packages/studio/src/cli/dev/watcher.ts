import { stat } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'

const POLL_MS = 100
/** How far the times of files may lag behind the clock. */
const TICK_MS = 15

/**
 * Polls a set of files. Unlike the system's notices, that also holds for a file that does not exist yet, one
 * that an editor replaces, and a folder that is mounted into a container.
 */
export class Watcher {
  /** By path, what the file was like when it was last looked at. */
  readonly #states = new Map<string, string | { readAt: number }>()

  /** A change since `readAt` counts, though it came before this call. */
  add(path: string, readAt: number): void {
    if (!this.#states.has(path)) this.#states.set(path, { readAt })
  }

  keepOnly(paths: Set<string>): void {
    for (const path of this.#states.keys()) if (!paths.has(path)) this.#states.delete(path)
  }

  /** Yields once for each burst of changes, when it is over. */
  async *changes(signal: AbortSignal): AsyncGenerator<void> {
    let pending = false
    while (!signal.aborted) {
      const changed = await Promise.all([...this.#states.keys()].map((path) => this.#hasChanged(path)))
      if (pending && !changed.includes(true) && !signal.aborted) yield
      pending = changed.includes(true)
      await sleep(pending ? POLL_MS / 4 : POLL_MS)
    }
  }

  async #hasChanged(path: string): Promise<boolean> {
    const file = await stat(path).catch(() => undefined)
    const before = this.#states.get(path)
    if (before === undefined) return false
    const state = file ? `${file.ino} ${file.size} ${file.mtimeMs}` : 'missing'
    this.#states.set(path, state)
    return typeof before === 'string' ? state !== before : (file?.ctimeMs ?? 0) > before.readAt - TICK_MS
  }
}
