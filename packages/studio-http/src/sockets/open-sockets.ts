import { type Route, type SocketHandler, StudioError } from '@greenroom/studio-types'
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteGenericInterface } from 'fastify'
import type { WebSocketServer } from 'ws'
import { keepAlive, MAX_FRAME_BYTES, serveFrames } from './frames.ts'
import { routeUpgrades, upgrades } from './upgrades.ts'

/** Gives the hook that opens the WebSocket of a route. `open` resolves to its `SocketHandler`, or refuses. */
export type OpenSocket = <Types extends RouteGenericInterface>(
  route: Pick<Route, 'path' | 'response'>,
  open: (request: FastifyRequest<Types>) => unknown,
) => (request: FastifyRequest<Types>, reply: FastifyReply) => Promise<void>

const CLOSE_GRACE_MS = 1000

export function openSockets(scope: FastifyInstance, base: string): OpenSocket {
  const patterns: string[][] = []
  let server: Promise<WebSocketServer> | undefined

  routeUpgrades(scope, (path) => patterns.some((pattern) => fits(path.split('/'), pattern)))
  // After the runtime's own hook, in which the gateway says goodbye on its sockets.
  scope.after(() => {
    scope.addHook('preClose', async () => {
      for (const client of (await server)?.clients ?? []) {
        client.close(1012, 'Studio is stopping.')
        setTimeout(() => client.terminate(), CLOSE_GRACE_MS).unref()
      }
    })
  })

  return (route, open) => {
    patterns.push((base + route.path).split('/'))
    return async (request, reply) => {
      const head = upgrades.get(request.raw)
      if (!head) {
        if (route.response) return
        throw new StudioError('bad_request', 'This route is a WebSocket. Ask for an upgrade.')
      }
      const handler = await open(request)
      server ??= import('ws').then(
        ({ WebSocketServer }) => new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES }),
      )
      const sockets = await server
      reply.hijack()
      const { raw } = request
      reply.raw.detachSocket(raw.socket)
      sockets.handleUpgrade(raw, raw.socket, head, (client) => {
        keepAlive(client)
        serveFrames(client, raw.socket, handler as SocketHandler, request.log)
      })
    }
  }
}

function fits(segments: string[], pattern: string[]): boolean {
  return (
    segments.length === pattern.length &&
    pattern.every((part, index) => part[0] === ':' || part === segments[index])
  )
}
