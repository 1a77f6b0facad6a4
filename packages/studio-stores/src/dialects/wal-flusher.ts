import { closeSync, fdatasync, openSync } from 'node:fs'
import { promisify } from 'node:util'
import type Sqlite from 'better-sqlite3'
import { Checkpointer } from './checkpointer.ts'

const flushFile = promisify(fdatasync)

/** Longer than the time between a run's drafts. */
const STREAMING_MS = 2000
/** SQLite's own default. */
const CHECKPOINT_PAGES = 1000
/** SQLite compiles the pragma that measures the log anew each time. */
const COMMITS_PER_LOOK = 8
const USUAL = `pragma synchronous = full; pragma wal_autocheckpoint = ${CHECKPOINT_PAGES}`
const WHILE_STREAMING = `pragma synchronous = normal; pragma wal_autocheckpoint = ${4 * CHECKPOINT_PAGES}`

/**
 * Makes each commit durable. SQLite does that soonest by itself, but on the event loop. So while tokens are being
 * relayed, the one flush that `synchronous=FULL` adds to `NORMAL` is made from the thread pool instead, and
 * checkpoints from a thread of their own.
 */
export class WalFlusher {
  /** The flush under way, and the checkpoint after it. The log starts again only if nothing is written during one. */
  pending: Promise<unknown> | undefined
  readonly #db: Sqlite.Database
  readonly #path: string
  readonly #measureLog: Sqlite.Statement<[], { log: number }>
  #file: number | undefined
  #checkpointer: Checkpointer | undefined
  #streamingUntil = 0
  #isOurs = false
  #commits = 0

  /** `db` is in WAL mode, with `synchronous=FULL`. */
  constructor(db: Sqlite.Database) {
    this.#db = db
    // The path with its links followed, as SQLite has it.
    this.#path = String(db.prepare("select file from pragma_database_list where name = 'main'").pluck().get())
    this.#measureLog = db.prepare('pragma wal_checkpoint(noop)')
  }

  noteStreaming(): void {
    this.#streamingUntil = performance.now() + STREAMING_MS
  }

  beforeTransaction(): void {
    const isOurs = performance.now() < this.#streamingUntil
    if (isOurs === this.#isOurs) return
    if (isOurs) this.#file ??= openSync(`${this.#path}-wal`, 'r+')
    this.#db.exec(isOurs ? WHILE_STREAMING : USUAL)
    this.#isOurs = isOurs
  }

  afterCommit(): Promise<void> | undefined {
    if (!this.#isOurs || this.#file === undefined) return undefined
    const flushed = flushFile(this.#file)
      // The commit is durable by now, whatever becomes of the checkpoint.
      .then(() => this.#checkpointIfDue().catch(() => undefined))
      .finally(() => {
        this.pending = undefined
      })
    this.pending = flushed.catch(() => undefined)
    return flushed
  }

  close(): void {
    this.#checkpointer?.close()
    if (this.#file !== undefined) closeSync(this.#file)
  }

  async #checkpointIfDue(): Promise<void> {
    if (++this.#commits % COMMITS_PER_LOOK > 0) return
    if ((this.#measureLog.get()?.log ?? 0) < CHECKPOINT_PAGES) return
    this.#checkpointer ??= new Checkpointer(this.#path)
    await this.#checkpointer.run()
  }
}
