import { randomBytes } from 'node:crypto'
import { consoleRoot } from '@greenroom/console'
import { createGateway } from '@greenroom/studio-gateway'
import studioHttp, { isLoopbackName, type StudioAuth } from '@greenroom/studio-http'
import { createStudioRuntime, type StudioRuntime, type StudioTarget } from '@greenroom/studio-runtime'
import { createSqliteStores } from '@greenroom/studio-stores'
import type { StudioConfig, StudioStores } from '@greenroom/studio-types'
import type { FastifyInstance } from 'fastify'
import { createApp } from './create-app.ts'
import { embeddedEngine } from './embedded-engine.ts'
import { listen, listenDefaults } from './listen.ts'
import type { StudioListenOptions, StudioOptions, StudioServeOptions, StudioStartOptions } from './options.ts'
import { onStopSignal } from './signals.ts'

/** A runtime with its stores, its API and the console, on a server of its own. */
export class Studio {
  readonly app: FastifyInstance
  readonly runtime: StudioRuntime
  readonly #stores: StudioStores
  #auth: StudioAuth | undefined
  /** Whether the plugin has read `#auth`. */
  #mounted = false
  #listening: Promise<void> | undefined
  #url: string | undefined
  #closed: Promise<void> | undefined
  #releaseSignals: (() => void) | undefined
  /** Ends the wait of `serve`. */
  #onClose: (() => void) | undefined

  constructor(targets: readonly StudioTarget[] = [], options: StudioOptions = {}) {
    const { stores = createSqliteStores(), ui = true, auth, bodyLimit, maxDepth, heartbeatMs } = options
    this.#stores = stores
    this.#auth = auth
    this.app = createApp(options)
    this.runtime = createStudioRuntime(targets, {
      ...options,
      stores,
      logger: this.app.log,
      gateway: options.gateway === false ? undefined : createGateway(options.gateway),
      stepEngine: options.stepEngine ?? embeddedEngine(options),
    })
    const http = { runtime: this.runtime, bodyLimit, maxDepth, heartbeatMs, ...(ui && { consoleRoot }) }
    // Read late, because whether a token is needed depends on the address.
    this.app.register(studioHttp, () => {
      this.#mounted = true
      return { ...http, auth: this.#auth }
    })
  }

  /** Where Studio listens. Throws until it does. */
  get url(): string {
    if (!this.#url) throw new Error('Studio is not listening. Await start() first.')
    return this.#url
  }

  config(): StudioConfig {
    return this.runtime.config()
  }

  /** Resolves once Studio listens. A start that fails closes it. */
  async start({ handleSignals = true, ...address }: StudioStartOptions = {}): Promise<this> {
    if (this.#closed) throw new Error('This Studio is closed. Make a new one.')
    if (this.#listening) throw new Error('This Studio is already started.')
    if (handleSignals) this.#releaseSignals = onStopSignal(() => void this.close().then(() => process.exit()))
    this.#listening = this.#listen(address)
    try {
      await this.#listening
      return this
    } catch (error) {
      await this.close().catch(() => undefined)
      throw error
    }
  }

  /** Listens until SIGINT, SIGTERM, `signal` or `close()`. Resolves after the shutdown. */
  async serve({ signal, onShutdown, ...address }: StudioServeOptions = {}): Promise<void> {
    const { promise: stopped, resolve } = Promise.withResolvers<void>()
    const stop = (): void => resolve()
    this.#onClose = stop
    const releaseSignals = onStopSignal(stop)
    signal?.addEventListener('abort', stop)
    try {
      if (!signal?.aborted) {
        await this.start({ ...address, handleSignals: false })
        await stopped
      }
      await this.close()
    } finally {
      signal?.removeEventListener('abort', stop)
      await Promise.try(() => onShutdown?.()).finally(releaseSignals)
    }
  }

  /** Lets runs finish for up to `drainMs`, then closes the server and the stores. May be called twice. */
  close(): Promise<void> {
    this.#closed ??= this.#close()
    this.#onClose?.()
    return this.#closed
  }

  async #listen({ port, hostname, log = true }: StudioListenOptions): Promise<void> {
    const defaults = listenDefaults()
    const host = hostname ?? defaults.hostname ?? '127.0.0.1'
    const token = isLoopbackName(host) ? undefined : this.#makeToken(defaults.token)
    this.#url = await listen({ app: this.app, runtime: this.runtime, token }, host, port)
    // Whoever gave the token prints the link.
    if (log || (token && !defaults.token))
      console.log(`Greenroom is at ${this.#url}${token ? `/?token=${token}` : ''}`)
  }

  /** In production the plugin refuses to start instead: there, a secret does not belong in the output. */
  #makeToken(token = randomBytes(24).toString('base64url')): string | undefined {
    if (this.#auth !== undefined || process.env.NODE_ENV === 'production') return undefined
    if (this.#mounted)
      throw new Error('Set `auth`: once `app` has been used, Studio cannot add a token to it.')
    this.#auth = { token }
    return token
  }

  async #close(): Promise<void> {
    await this.#listening?.catch(() => undefined)
    try {
      await this.app.close()
      // The plugin does this, unless it never loaded.
      await this.runtime.close()
    } finally {
      await this.#stores.close().finally(this.#releaseSignals)
    }
  }
}
