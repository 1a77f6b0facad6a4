import { EventEmitter } from 'node:events'
import type { Peers } from './peers.ts'

export const WATCH_RENEWAL_MS = 2000
const WATCH_LIFE_MS = 3 * WATCH_RENEWAL_MS

export interface Change {
  /** Resolves when there may be more to read. */
  arrived: Promise<void>
  /** Resolves it now. */
  end(): void
}

/**
 * Wakes those who read a run from the store, in any process. Other processes are told only of the runs
 * that they have asked about, since every notice takes a lock on the whole database.
 */
export class Changes {
  /** Called when another process starts to watch a run. */
  onWatch: ((runId: string) => void) | undefined
  readonly #peers: Peers
  readonly #waiting = new EventEmitter().setMaxListeners(0)
  /** By run, how many watch it here. */
  readonly #watchers = new Map<string, number>()
  /** By run, when another process last asked for it. */
  readonly #asked = new Map<string, number>()

  constructor(peers: Peers) {
    this.#peers = peers
    peers.on('changed', (runId) => this.#waiting.emit(runId))
    peers.on('watch', (runId) => {
      const isNew = !this.#asked.has(runId)
      this.#asked.set(runId, performance.now())
      if (isNew) this.onWatch?.(runId)
    })
  }

  isWatched(runId: string): boolean {
    return this.#asked.has(runId) || this.#watchers.has(runId)
  }

  /** Asks whoever owns the run, now or later, to tell of its changes. Gives a function that ends that. */
  watch(runId: string): () => void {
    const watchers = this.#watchers
    if (!watchers.has(runId)) this.#peers.tell('watch', runId)
    watchers.set(runId, (watchers.get(runId) ?? 0) + 1)
    return () => {
      const left = (watchers.get(runId) ?? 0) - 1
      if (left > 0) watchers.set(runId, left)
      else watchers.delete(runId)
    }
  }

  renewWatches(): void {
    for (const runId of this.#watchers.keys()) this.#peers.tell('watch', runId)
    for (const [runId, at] of this.#asked)
      if (performance.now() - at > WATCH_LIFE_MS) this.#asked.delete(runId)
  }

  /** Call it before reading, so that nothing falls between the read and the wait. */
  next(runId: string, withinMs: number): Change {
    const { promise: arrived, resolve } = Promise.withResolvers<void>()
    const end = (): void => {
      clearTimeout(timer)
      this.#waiting.off(runId, end)
      resolve()
    }
    const timer = setTimeout(end, withinMs)
    this.#waiting.on(runId, end)
    return { arrived, end }
  }

  announce(runId: string): void {
    this.#waiting.emit(runId)
    if (this.#asked.has(runId)) this.#peers.tell('changed', runId)
  }

  wakeAll(): void {
    for (const runId of this.#waiting.eventNames()) this.#waiting.emit(runId)
  }
}
