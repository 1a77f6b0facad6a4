import { Server, type Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type { FastifyInstance } from 'fastify'

/** For a request that was accepted a moment ago to arrive. */
const LAST_REQUESTS_MS = 250

/**
 * Readies a server to leave its port to the next version without refusing a request. Gives the function
 * that does so; once it resolves, only requests under way are left.
 */
export function prepareHandOver({ server }: FastifyInstance): () => Promise<void> {
  const sockets = new Set<Socket>()
  server.on('connection', (socket: Socket) => {
    sockets.add(socket)
    socket.once('close', () => sockets.delete(socket))
  })
  // A connection that is kept alive would go on reaching the old code.
  server.prependListener('request', (_request, response) => response.setHeader('connection', 'close'))

  return async () => {
    // An HTTP server's own `close` would also cut the connections whose request is still on its way.
    Server.prototype.close.call(server)
    await sleep(LAST_REQUESTS_MS)
    // Browsers open connections ahead of need.
    for (const socket of sockets) if (!socket.bytesRead) socket.destroy()
  }
}
