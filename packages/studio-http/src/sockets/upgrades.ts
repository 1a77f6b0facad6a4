import type { IncomingMessage, Server, ServerOptions, ServerResponse } from 'node:http'
import { Socket } from 'node:net'
import type { Duplex } from 'node:stream'
import type { FastifyInstance } from 'fastify'

/** Marks the listeners of every copy of this plugin, and says which requests each takes. */
const OURS = Symbol.for('greenroom.upgrade')

type Takes = (request: IncomingMessage) => boolean

/** What followed the head of each upgrade request that was routed here. */
export const upgrades: WeakMap<IncomingMessage, Buffer> = new WeakMap()

/** Sends upgrade requests for the paths that it serves through Fastify, so that they meet every hook that other requests do. */
export function routeUpgrades(scope: FastifyInstance, serves: (path: string) => boolean): void {
  const server: Server & Pick<ServerOptions, 'shouldUpgradeCallback'> = scope.server
  const takes: Takes = ({ method, headers, url = '' }) =>
    method === 'GET' && headers.upgrade?.toLowerCase() === 'websocket' && serves(url.replace(/\?.*/s, ''))

  function onUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    if (!takes(request)) return
    // Node wraps the socket of a request that has a body, which a WebSocket's never has.
    if (!(socket instanceof Socket)) return void socket.destroy()
    upgrades.set(request, head)
    socket.on('error', () => socket.destroy())
    // A WebSocket plugin of the host's routes every upgrade by itself.
    if (!scope.hasDecorator('websocketServer')) scope.routing(request, responseOn(request, socket))
  }

  // First, so that the request is known here before a listener of the host's routes it.
  server.prependListener('upgrade', Object.assign(onUpgrade, { [OURS]: takes }))
  scope.addHook('onClose', async () => void server.off('upgrade', onUpgrade))

  // Some clients offer an upgrade to HTTP/2 with every request. Unless the host listens too, that stays a plain one.
  const hostWants = server.shouldUpgradeCallback?.bind(server)
  server.shouldUpgradeCallback = (request) =>
    server.listeners('upgrade').some((listener) => {
      const wants: Takes | undefined = Reflect.get(listener, OURS) ?? hostWants
      return wants?.(request)
    })
}

export function responseOn(request: IncomingMessage, socket: Socket): ServerResponse {
  // An import would run the module's getters, which load a whole HTTP client.
  const response = new (process.getBuiltinModule('node:http').ServerResponse)(request)
  response.shouldKeepAlive = false
  response.assignSocket(socket)
  return response.once('finish', () => socket.destroySoon())
}
