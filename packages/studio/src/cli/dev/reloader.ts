import { resolve } from 'node:path'
import type { LoadOrder } from './messages.ts'
import { Version } from './version.ts'
import { Watcher } from './watcher.ts'

export type DevEvent =
  | { event: 'serving' | 'reloaded'; url: string; ms: number }
  | { event: 'error'; message: string; serving: boolean }

const SETTINGS = ['.env', 'package.json', 'tsconfig.json']

/** A version that dies sooner would likely die again, so it waits for a save. */
const STEADY_MS = 3000

/** Keeps the newest version of a file that works on its port. */
export class Reloader {
  readonly #order: LoadOrder
  readonly #report: (event: DevEvent) => void
  readonly #keepStdout: boolean
  readonly #watcher = new Watcher()
  readonly #alive = new Set<Version>()
  readonly #stopping = new AbortController()
  /** Started ahead, so that a save waits only for the user's code. */
  #spare: Version | undefined
  #loading: Version | undefined
  #current: Version | undefined
  #url: string | undefined
  #fatal: Error | undefined

  constructor(order: LoadOrder, report: (event: DevEvent) => void, keepStdout: boolean) {
    this.#order = order
    this.#report = report
    this.#keepStdout = keepStdout
  }

  /** Resolves after `stop`, once every version has ended. Rejects if the first cannot have its port. */
  async run(): Promise<void> {
    this.#load()
    for await (const _ of this.#watcher.changes(this.#stopping.signal)) this.#load()
    await Promise.all([...this.#alive].map(({ exited }) => exited))
    if (this.#fatal) throw this.#fatal
  }

  stop(): void {
    this.#stopping.abort()
    for (const version of this.#alive) void version.stop()
  }

  #fork(): Version {
    const version = new Version({ keepStdout: this.#keepStdout })
    this.#alive.add(version)
    void version.exited.then(() => this.#alive.delete(version))
    return version
  }

  #load(): void {
    void this.#loading?.stop()
    const version = this.#spare?.hasEnded === false ? this.#spare : this.#fork()
    this.#spare = undefined
    this.#loading = version
    const startedAt = Date.now()
    const always = [this.#order.file, ...SETTINGS].map((path) => resolve(path))
    for (const path of always) this.#watcher.add(path, startedAt)

    version.on('import', (path, at) => this.#watcher.add(path, version === this.#loading ? startedAt : at))
    version.once('serving', (url) => {
      void this.#current?.stop()
      this.#current = version
      this.#watcher.keepOnly(new Set([...always, ...version.imports]))
      this.#report({ event: url === this.#url ? 'reloaded' : 'serving', url, ms: Date.now() - startedAt })
      this.#url = url
      this.#settle(version)
    })
    version.once('failed', (message, cannotListen) => {
      if (cannotListen && !this.#url) {
        this.#fatal = new Error(message)
        return this.stop()
      }
      const died = version === this.#current
      if (died) this.#lose()
      this.#current?.warn(`Your last save did not load, so this is the version before it.\n${message}`)
      this.#report({ event: 'error', message, serving: this.#current !== undefined })
      if (died && !this.#loading && Date.now() - startedAt > STEADY_MS) this.#load()
      else this.#settle(version)
    })
    version.load(this.#order)
  }

  #settle(version: Version): void {
    if (version === this.#loading) this.#loading = undefined
    this.#spare ??= this.#fork()
  }

  /** A port that the system picked is held only while some version listens. */
  #lose(): void {
    this.#current = undefined
    if (this.#order.port === 0 && this.#url) this.#order.port = Number(new URL(this.#url).port)
  }
}
