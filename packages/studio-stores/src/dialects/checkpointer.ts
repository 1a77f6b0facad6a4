import { once } from 'node:events'
import { createRequire } from 'node:module'
import { Worker } from 'node:worker_threads'

/** Inline, so that it survives a user's bundler. It holds no connection between checkpoints, and so needs no closing. */
const PROGRAM = `
  const { parentPort, workerData: { library, path } } = require('node:worker_threads')
  const Database = require(library)
  parentPort.on('message', () => {
    const db = new Database(path, { fileMustExist: true, timeout: 0 })
    try {
      db.pragma('wal_checkpoint(passive)')
    } finally {
      db.close()
    }
    parentPort.postMessage('done')
  })
  parentPort.postMessage('ready')`

/** Copies the write-ahead log into the database from another thread. If that fails, SQLite does it in its own time. */
export class Checkpointer {
  readonly #worker: Worker
  #isReady = false

  constructor(path: string) {
    const library = createRequire(import.meta.url).resolve('better-sqlite3')
    this.#worker = new Worker(PROGRAM, { eval: true, execArgv: [], workerData: { library, path } })
    this.#worker.on('error', () => {
      this.#isReady = false
    })
    this.#worker.once('message', () => {
      this.#isReady = true
    })
    this.#worker.unref()
  }

  /** Does nothing while the thread is starting. */
  async run(): Promise<void> {
    if (!this.#isReady) return
    this.#worker.postMessage('checkpoint')
    await once(this.#worker, 'message')
  }

  close(): void {
    void this.#worker.terminate()
  }
}
