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

/** A transaction of several jobs met a row that another process holds. */
class Contended extends Error {}

/**
 * Commits all the jobs of a tick in one transaction, and so with one flush to disk. There are no
 * savepoints, which would slow every job: when one fails halfway, the others are run again without it.
 */
export class Batcher {
  readonly #driver: Driver
  readonly #ready: () => Promise<void>
  readonly #queue: Entry[] = []
  #draining: Promise<void> | undefined
  #batches = 0

  constructor(driver: Driver, ready: () => Promise<void>) {
    this.#driver = driver
    this.#ready = ready
  }

  /** Settles once the job's transaction has. Jobs that may depend on each other run in the order of adding. */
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
      await this.#settle(this.#queue.splice(0, MAX_BATCH_SIZE))
    }
    this.#draining = undefined
  }

  async #settle(batch: Entry[]): Promise<void> {
    const number = ++this.#batches
    try {
      await this.#ready()
      await withRetries(this.#driver, (connection) => this.#commit(connection, batch, number))
      for (const { failure, result, resolve, reject } of batch) {
        if (failure) reject(failure.error)
        else resolve(result)
      }
    } catch (error) {
      if (error instanceof Contended) {
        // Each job takes its rows in a safe order, but batches do not. So only a job on its own waits.
        await this.#settle(batch.splice(0, batch.length / 2))
        await this.#settle(batch)
      } else for (const { reject } of batch) reject(error)
    }
  }

  async #commit(connection: Connection, batch: Entry[], number: number): Promise<void> {
    const remaining = new Set(batch)
    let run = connection.isPipelined ? this.#runTogether : this.#runInTurn
    for (;;) {
      // Until the transaction has begun, an earlier try of the batch may yet turn out to be stored.
      let canSplit = false
      const work: Job = (tx) => {
        canSplit = batch.length > 1
        if (canSplit) tx.giveWay()
        return run(tx, remaining)
      }
      try {
        return await transact(connection, this.#driver, work, number)
      } catch (error) {
        if (error instanceof Spoiled) continue
        if (canSplit && this.#driver.isContention(error)) throw new Contended()
        if (run === this.#runInTurn || this.#driver.explain(error)) throw error
        // Only one statement at a time shows whose it was.
        run = this.#runInTurn
      }
    }
  }

  readonly #runInTurn = async (tx: Transaction, entries: Set<Entry>): Promise<void> => {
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

  /** Jobs of different threads share their round trips, so a batch needs about as many as one job. */
  readonly #runTogether = async (tx: Transaction, entries: Set<Entry>): Promise<void> => {
    tx.holdInserts()
    for (const group of independentGroups(entries)) {
      const before = tx.changes
      await Promise.all(group.map((entry) => attempt(entry, tx)))
      const failed = group.filter(({ failure }) => failure)
      for (const { failure } of failed) if (!isStudioError(failure?.error)) throw failure?.error
      if (failed.length === 0 || tx.changes === before) continue
      for (const entry of failed) entries.delete(entry)
      throw new Spoiled()
    }
  }
}

async function attempt(entry: Entry, tx: Transaction): Promise<void> {
  entry.failure = undefined
  try {
    entry.result = await entry.job(tx)
  } catch (error) {
    entry.failure = { error }
  }
}

/** Splits a batch, in its order, wherever a job may depend on one before it. */
function* independentGroups(entries: Iterable<Entry>): Generator<Entry[]> {
  const group = new Map<string | undefined, Entry>()
  for (const entry of entries) {
    const { thread } = entry.job
    if (thread === undefined || group.has(thread) || group.has(undefined)) {
      yield [...group.values()]
      group.clear()
    }
    group.set(thread, entry)
  }
  yield [...group.values()]
}
