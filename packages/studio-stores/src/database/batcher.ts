import { setImmediate } from 'node:timers/promises'
import { isStudioError } from '@greenroom/studio-types/views'
import type { Connection, Driver } from './dialect.ts'
import { withRetries } from './retry.ts'
import { type Job, type Transaction, transact } from './transaction.ts'

/** Bounds how long one transaction holds the event loop and its locks. */
const MAX_BATCH_SIZE = 512

interface Entry {
  job: Job<unknown>
  resolve(result: unknown): void
  reject(error: unknown): void
  result?: unknown
  failure?: { error: unknown }
}

/** A job failed halfway, so its transaction cannot be committed. */
class Spoiled extends Error {}

/**
 * Commits all the jobs of a tick in one transaction, and so with one flush to disk. There are no
 * savepoints, which would slow every job: when one fails halfway, the others are run again without it.
 */
export class Batcher {
  readonly #driver: Driver
  readonly #ready: () => Promise<void>
  readonly #queue: Entry[] = []
  #draining: Promise<void> | undefined

  constructor(driver: Driver, ready: () => Promise<void>) {
    this.#driver = driver
    this.#ready = ready
  }

  /** Settles once the job's transaction has. Jobs run in the order in which they were added. */
  add<Result>(job: Job<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ job, resolve, reject })
      this.#draining ??= this.#drain()
    })
  }

  async idle(): Promise<void> {
    await this.#draining
  }

  async #drain(): Promise<void> {
    while (this.#queue.length > 0) {
      await setImmediate()
      const batch = this.#queue.splice(0, MAX_BATCH_SIZE)
      try {
        await this.#ready()
        await withRetries(this.#driver, (connection) => this.#commit(connection, batch))
        for (const { failure, result, resolve, reject } of batch) {
          if (failure) reject(failure.error)
          else resolve(result)
        }
      } catch (error) {
        for (const { reject } of batch) reject(error)
      }
    }
    this.#draining = undefined
  }

  async #commit(connection: Connection, batch: Entry[]): Promise<void> {
    const remaining = new Set(batch)
    for (;;) {
      try {
        return await transact(connection, this.#driver, (tx) => this.#runAll(tx, remaining))
      } catch (error) {
        if (!(error instanceof Spoiled)) throw error
      }
    }
  }

  async #runAll(tx: Transaction, entries: Set<Entry>): Promise<void> {
    for (const entry of entries) {
      const before = tx.changes
      entry.failure = undefined
      try {
        entry.result = await entry.job(tx)
      } catch (error) {
        entry.failure = { error }
        if (isStudioError(error) && tx.changes === before) continue
        if (this.#driver.explain(error)) throw error
        entries.delete(entry)
        throw new Spoiled()
      }
    }
  }
}
