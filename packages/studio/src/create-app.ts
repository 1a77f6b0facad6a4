import { sendError, sendNotFound } from '@greenroom/studio-http'
import { StudioError } from '@greenroom/studio-types'
import Fastify, { type FastifyInstance, LogController } from 'fastify'
import { lazyCompilers, requireLowercaseHeaders } from './lazy-compilers.ts'
import { LazyLogger } from './lazy-logger.ts'
import type { StudioOptions } from './options.ts'

const LOAD_LOGGER_AFTER_MS = 1000

/** A server that is Studio's alone, so that every failure on it can use the error envelope. */
export function createApp({ logger, logLevel = 'warn' }: StudioOptions): FastifyInstance {
  const app: FastifyInstance = Fastify({
    loggerInstance: logger,
    childLoggerFactory: (_, bindings, options) => app.log.child(bindings, options),
    logController: new LogController({ disableRequestLogging: true }),
    frameworkErrors: sendError,
    schemaController: lazyCompilers,
    routerOptions: { maxParamLength: 2000 },
    // Migrations and the drain run in hooks, and may take longer than Fastify allows one.
    pluginTimeout: 0,
    // By then every run has been answered. A browser's unused connection must not delay the exit.
    forceCloseConnections: true,
    // The hook below refuses those requests instead.
    return503OnClosing: false,
  })
  if (!logger) useDefaultLogger(app, logLevel)
  let refusal: StudioError | undefined
  return app
    .addHook('preClose', async () => {
      refusal = new StudioError('unavailable', 'Studio is shutting down. Try again once it is back.')
    })
    .addHook('onRequest', (request, reply, next) => (refusal ? sendError(refusal, request, reply) : next()))
    .addHook('onRoute', requireLowercaseHeaders)
    .setErrorHandler(sendError)
    .setNotFoundHandler(sendNotFound)
}

function useDefaultLogger(app: FastifyInstance, level: string): void {
  // Fastify's own logger has the serializers that keep a request's headers out of the log.
  const log = new LazyLogger(level, () => Fastify({ logger: true, schemaController: lazyCompilers }).log)
  app.log = log
  // The first thing to log may be that no more files can be opened, and by then pino could not load.
  app.addHook('onListen', async () => void setTimeout(() => log.load(), LOAD_LOGGER_AFTER_MS).unref())
}
