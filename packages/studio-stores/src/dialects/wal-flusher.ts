import { closeSync, fdatasync, openSync } from 'node:fs'
import { promisify } from 'node:util'
import type Sqlite from 'better-sqlite3'

const flushFile = promisify(fdatasync)

/** Longer than the time between a run's drafts. */
const STREAMING_MS = 2000

/**
 * Makes each commit durable. SQLite does that soonest by itself, but on the event loop. So while tokens are being
 * relayed, the one flush that `synchronous=FULL` adds to `NORMAL` is made from the thread pool instead.
 */
export class WalFlusher {
  /** The flush under way. */
  pending: Promise<unknown> | undefined
  readonly #db: Sqlite.Database
  readonly #path: string
  #file: number | undefined
  #streamingUntil = 0
  #isOurs = false

  /** `db` is in WAL mode, with `synchronous=FULL`. */
  constructor(db: Sqlite.Database) {
    this.#db = db
    // The path with its links followed, as SQLite has it.
    this.#path = `${db.prepare("select file from pragma_database_list where name = 'main'").pluck().get()}-wal`
  }

  noteStreaming(): void {
    this.#streamingUntil = performance.now() + STREAMING_MS
  }

  beforeTransaction(): void {
    const isOurs = performance.now() < this.#streamingUntil
    if (isOurs === this.#isOurs) return
    if (isOurs) this.#file ??= openSync(this.#path, 'r+')
    this.#db.exec(`pragma synchronous = ${isOurs ? 'normal' : 'full'}`)
    this.#isOurs = isOurs
  }

  afterCommit(): Promise<void> | undefined {
    if (!this.#isOurs || this.#file === undefined) return undefined
    const flushed = flushFile(this.#file).finally(() => {
      this.pending = undefined
    })
    this.pending = flushed.catch(() => undefined)
    return flushed
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file)
  }
}
