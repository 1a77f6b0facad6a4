import type { StudioRuntime } from '@greenroom/studio-runtime'
import type { FastifyInstance } from 'fastify'
import { guardAccess, type StudioAuth } from './access/guard.ts'
import { identifyKeys } from './access/keys.ts'
import { bindRoutes } from './api/bind-routes.ts'
import { parseJsonBodies } from './api/body.ts'
import { OpenResponses } from './api/open-responses.ts'
import { serveCarrier } from './carrier-routes.ts'
import { serveConsole } from './console/routes.ts'
import { sendError, sendNotFound } from './errors.ts'
import { openSockets } from './sockets/open-sockets.ts'

export interface StudioHttpOptions {
  runtime: StudioRuntime
  prefix?: string
  /** The folder that `@greenroom/console` exports. Without it only the API is served. */
  consoleRoot?: string
  /** Without it, only the person at this machine is let in. Required under `NODE_ENV=production`. */
  auth?: StudioAuth
  /** The largest body, in bytes. Defaults to 25 MiB. */
  bodyLimit?: number
  /** The deepest nesting of a body. Defaults to 128. */
  maxDepth?: number
  /** How long a stream stays quiet before it gets a heartbeat line. Defaults to 15 seconds. */
  heartbeatMs?: number
}

const LAST_ANSWERS_MS = 2000
const MAX_HEARTBEAT_MS = 24 * 3_600_000

/** Serves a runtime. All that it sets stays in its own scope. */
export async function studioHttp(scope: FastifyInstance, options: StudioHttpOptions): Promise<void> {
  const { runtime, consoleRoot, bodyLimit = 25 * 1024 * 1024, maxDepth = 128, heartbeatMs = 15_000 } = options
  if (!runtime?.api) throw new TypeError('Set `runtime` to the result of createStudioRuntime().')
  for (const [name, value] of Object.entries({ bodyLimit, maxDepth, heartbeatMs })) {
    if (!Number.isSafeInteger(value) || value < 1)
      throw new TypeError(`\`${name}\` must be a positive integer.`)
  }
  if (heartbeatMs > MAX_HEARTBEAT_MS) throw new TypeError('`heartbeatMs` must be at most a day.')
  const base = scope.prefix.replace(/\/$/, '')
  const responses = new OpenResponses()

  scope.setErrorHandler(sendError)
  // Without a prefix of its own, the plugin shares its paths with the host, whose 404 stays.
  if (options.prefix && options.prefix !== '/') scope.setNotFoundHandler(sendNotFound)
  identifyKeys(scope, runtime, base)
  guardAccess(scope, options.auth, base)
  parseJsonBodies(scope, { bodyLimit, maxDepth })
  const sharePath = consoleRoot === undefined ? undefined : await serveConsole(scope, consoleRoot, base)
  const openSocket = runtime.gateway && openSockets(scope, base)
  bindRoutes(scope, { runtime, responses, base, bodyLimit, heartbeatMs, sharePath, openSocket })
  if (runtime.gateway && openSocket) serveCarrier(scope, runtime.gateway, base, openSocket)

  scope.addHook('onReady', () => runtime.start(scope.log))
  scope.addHook('preClose', async () => {
    await runtime.close()
    await responses.finish(LAST_ANSWERS_MS)
  })
}
