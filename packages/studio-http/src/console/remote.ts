import type { IncomingMessage } from 'node:http'
import { type Route, routes } from '@greenroom/studio-types'
import type { FastifyInstance } from 'fastify'
import { refuseRemote } from '../access/local.ts'
import { responseOn } from '../sockets/upgrades.ts'
import { serveConsole } from './routes.ts'

export interface RemoteConsoleOptions {
  consoleRoot: string
  /** Where the plugin is mounted, with its prefix. */
  url: string
  token?: string
}

/**
 * Serves the console at the root of a server of its own, and passes its requests on to a plugin elsewhere.
 * Whoever reaches it acts with the token, so it admits only the person at this machine.
 */
export async function remoteConsole(app: FastifyInstance, options: RemoteConsoleOptions): Promise<void> {
  const { forwardTo } = await import('./forward.ts')
  const forward = forwardTo(options.url, options.token)
  app.addHook('onRequest', (request, _reply, done) => done(refuseRemote(request)))
  app.removeAllContentTypeParsers()
  app.addContentTypeParser('*', (_request, _body, done) => done(null))

  const sharePath = await serveConsole(app, options.consoleRoot, '')
  for (const route of Object.values<Route>(routes)) {
    if (route.method === 'GET') app.get(route.path, sharePath(route) ?? {}, forward)
  }
  app.all('/*', forward)

  // A WebSocket goes through the routes too, and so past the same guard.
  app.server.on('upgrade', (request: IncomingMessage, _socket, head: Buffer) => {
    const { socket } = request
    socket.on('error', () => socket.destroy()).unshift(head)
    app.routing(request, responseOn(request, socket))
  })
}
