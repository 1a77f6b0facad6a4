import type { IncomingMessage, ServerResponse } from 'node:http'
import { Socket } from 'node:net'
import type { Duplex } from 'node:stream'
import { Server as TlsServer } from 'node:tls'
import type { FastifyInstance } from 'fastify'

/** Marks the listeners of every copy of this plugin, and says which paths each serves. */
const OURS = Symbol.for('greenroom.upgrade')

type Serves = (path: string) => boolean

/** What followed the head of each upgrade request that was routed here. */
export const upgrades: WeakMap<IncomingMessage, Buffer> = new WeakMap()

/** Sends upgrade requests for the paths that it serves through Fastify, so that they meet every hook that other requests do. */
export function routeUpgrades(scope: FastifyInstance, serves: Serves): void {
  const { server } = scope

  function onUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const path = request.url?.replace(/\?.*/s, '') ?? ''
    const serving = server
      .listeners('upgrade')
      .map((listener): Serves | undefined => Reflect.get(listener, OURS))
    const isWebSocket = request.headers.upgrade?.toLowerCase() === 'websocket' && request.method === 'GET'
    if (isWebSocket && serves(path) && socket instanceof Socket) {
      upgrades.set(request, head)
      socket.on('error', () => socket.destroy())
      // A WebSocket plugin of the host's routes every upgrade by itself.
      if (!scope.hasDecorator('websocketServer')) scope.routing(request, responseOn(request, socket))
    } else if (serving[0] === serves && serving.every((each) => each && !(isWebSocket && each(path)))) {
      declineUpgrade(scope, request, socket, head)
    }
  }

  // First, so that the request is known here before a listener of the host's routes it.
  server.prependListener('upgrade', Object.assign(onUpgrade, { [OURS]: serves }))
  scope.addHook('onClose', async () => void server.off('upgrade', onUpgrade))
}

export function responseOn(request: IncomingMessage, socket: Socket): ServerResponse {
  // An import would run the module's getters, which on Node 22 and later load a whole HTTP client.
  const response = new (process.getBuiltinModule('node:http').ServerResponse)(request)
  response.shouldKeepAlive = false
  response.assignSocket(socket)
  return response.once('finish', () => socket.destroySoon())
}

/**
 * Once a server has a listener for upgrades, Node stops treating them as plain requests. Some clients offer
 * an upgrade to HTTP/2 with every request, so it is given back to the server without the offer.
 */
function declineUpgrade(
  { server }: FastifyInstance,
  request: IncomingMessage,
  socket: Duplex,
  head: Buffer,
): void {
  const lines = Object.entries(request.headersDistinct).flatMap(([name, values = []]) =>
    name === 'upgrade' ? [] : values.map((value) => `${name}: ${value}\r\n`),
  )
  const start = `${request.method} ${request.url} HTTP/${request.httpVersion}\r\n`
  socket.unshift(Buffer.concat([Buffer.from(`${start}${lines.join('')}\r\n`, 'latin1'), head]))
  server.emit(server instanceof TlsServer ? 'secureConnection' : 'connection', socket)
}
