import { resolve } from 'node:path'
import type { FastifyInstance } from 'fastify'
import { OPEN_ROUTE } from '../access/open-route.ts'
import { sendNotFound } from '../errors.ts'

/** The console's scripts, styles and fonts. */
export function serveAssets(scope: FastifyInstance, consoleRoot: string): void {
  const root = resolve(consoleRoot, '_app')
  scope.get<{ Params: { '*': string } }>('/_app/*', { config: OPEN_ROUTE }, async (request, reply) => {
    // The core of @fastify/static. Unlike the plugin, it can load on first use.
    const { send } = await import('@fastify/send')
    const path = request.params['*']
    const caching = path.startsWith('immutable/') ? { immutable: true, maxAge: '1y' } : {}
    const file = await send(request.raw, encodeURI(path), { root, index: false, ...caching })
    if (file.type !== 'file') {
      sendNotFound(request, reply)
      return reply
    }
    return reply.code(file.statusCode).headers(file.headers).send(file.stream)
  })
}
