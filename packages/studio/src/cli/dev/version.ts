import cluster, { type Worker } from 'node:cluster'
import { EventEmitter } from 'node:events'
import { join } from 'node:path'
import { packageRoot } from '../own-package.ts'
import type { FromWorker, LoadOrder, ToWorker } from './messages.ts'

interface VersionEvents {
  import: [path: string, at: number]
  serving: [url: string]
  /** It did not load, or it has died. Sent once at most, and never after `stop`. */
  failed: [message: string, cannotListen: boolean]
}

/**
 * One version of the user's code, in a process of its own, so that all it holds goes when it is replaced.
 * Versions are workers of one cluster: the next listens on the port before the last lets go of it.
 */
export class Version extends EventEmitter<VersionEvents> {
  readonly imports: Set<string> = new Set()
  readonly exited: Promise<void>
  readonly #worker: Worker
  readonly #waiting: Promise<unknown>
  #serving = false
  #ended = false

  /** With `keepStdout`, what the code prints goes to standard error. */
  constructor({ keepStdout }: { keepStdout: boolean }) {
    super()
    cluster.setupPrimary({
      exec: join(packageRoot, 'dist/dev-worker.mjs'),
      args: [],
      stdio: ['ignore', keepStdout ? 2 : 1, 2, 'ipc'],
    })
    this.#worker = cluster.fork()
    // An order that cannot be sent is to a process that is ending, which `exit` reports.
    this.#worker.on('error', () => undefined)
    this.#worker.on('message', (message: FromWorker) => this.#receive(message))
    this.#waiting = new Promise((resolve) => this.#worker.once('message', resolve))
    this.exited = new Promise((resolve) => {
      this.#worker.process.once('close', (code, signal) => {
        this.#fail(`The server's process ended with ${signal ?? `code ${code}`}.`, false)
        resolve()
      })
    })
  }

  get hasEnded(): boolean {
    return this.#ended
  }

  load(order: LoadOrder): void {
    this.#send({ type: 'load', ...order })
  }

  /** Shows a message in the console that this version serves. */
  warn(message: string): void {
    this.#send({ type: 'warn', message })
  }

  /** A version that serves lets its runs finish first. */
  stop(): Promise<void> {
    if (!this.#ended) {
      if (this.#serving) this.#send({ type: 'retire' })
      else this.#worker.process.kill('SIGKILL')
    }
    this.#ended = true
    return this.exited
  }

  #send(order: ToWorker): void {
    void this.#waiting.then(() => this.#worker.send(order))
  }

  #receive(message: FromWorker): void {
    if (this.#ended) return
    if (message.type === 'failed') this.#fail(message.message, message.cannotListen)
    else if (message.type === 'import') {
      this.imports.add(message.path)
      this.emit('import', message.path, message.at)
    } else if (message.type === 'serving') {
      this.#serving = true
      this.emit('serving', message.url)
    }
  }

  #fail(message: string, cannotListen: boolean): void {
    if (this.#ended) return
    this.#ended = true
    this.emit('failed', message, cannotListen)
  }
}
