import { sendError, sendNotFound } from '@greenroom/studio-http'
import Fastify, { type FastifyInstance, LogController } from 'fastify'
import { lazyCompilers, requireLowercaseHeaders } from './lazy-compilers.ts'
import type { StudioOptions } from './options.ts'

/** A server that is Studio's alone, so that every failure on it can use the error envelope. */
export function createApp({ logger, logLevel = 'warn' }: StudioOptions): FastifyInstance {
  const app = Fastify({
    ...(logger ? { loggerInstance: logger } : { logger: { level: logLevel } }),
    logController: new LogController({ disableRequestLogging: true }),
    frameworkErrors: sendError,
    schemaController: lazyCompilers,
    routerOptions: { maxParamLength: 2000 },
    // Migrations and the drain run in hooks, and may take longer than Fastify allows one.
    pluginTimeout: 0,
    // By then every run has been answered. A browser's unused connection must not delay the exit.
    forceCloseConnections: true,
  })
  return app
    .addHook('onRoute', requireLowercaseHeaders)
    .setErrorHandler(sendError)
    .setNotFoundHandler(sendNotFound)
}
