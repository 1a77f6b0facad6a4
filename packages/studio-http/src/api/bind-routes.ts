import { Feed, FileReply, joinTrace, RunReply, type StudioRuntime } from '@greenroom/studio-runtime'
import { type Route, routes } from '@greenroom/studio-types'
import type { FastifyInstance, FastifyReply } from 'fastify'
import { type Operation, operationOf } from '../access/operation.ts'
import type { SharePath } from '../console/routes.ts'
import { asStudioError } from '../errors.ts'
import type { OpenSocket } from '../sockets/open-sockets.ts'
import { createInputReader } from './input.ts'
import { isClosed, type OpenResponses } from './open-responses.ts'
import { describeApi } from './openapi.ts'
import { sendFeed } from './send-feed.ts'

export interface Binding {
  runtime: StudioRuntime
  responses: OpenResponses
  base: string
  bodyLimit: number
  heartbeatMs: number
  sharePath?: SharePath
  openSocket?: OpenSocket
}

/** Gives every row of the route table the same handler: read the input, make one call, send the result. */
export function bindRoutes(scope: FastifyInstance, binding: Binding): void {
  const { runtime, responses, base, bodyLimit, heartbeatMs, sharePath, openSocket } = binding
  function operation(name: string): Operation {
    if (name === 'getOpenApi') return () => describeApi(runtime.config(), base)
    return operationOf(runtime, name)
  }

  for (const [name, route] of Object.entries<Route>(routes)) {
    const readInput = createInputReader(route)
    const call = operation(name)
    scope.route({
      // One route for both is quicker to add than the second that Fastify would make.
      method: route.method === 'GET' && !route.stream ? ['GET', 'HEAD'] : route.method,
      url: route.path,
      bodyLimit,
      exposeHeadRoute: false,
      ...sharePath?.(route),
      ...(route.socket && {
        preHandler: openSocket?.(route, (request) =>
          operationOf(runtime, name, 'sockets')(readInput(request), request),
        ),
      }),
      async handler(request, reply) {
        responses.add(reply.raw)
        let result: unknown
        try {
          result = await joinTrace(request.headers, () => call(readInput(request), request))
          if ((result instanceof Feed || result instanceof RunReply) && result.runId) {
            reply.header('x-run-id', result.runId)
          }
          if (result instanceof RunReply) result = await waitFor(result, reply)
        } catch (error) {
          throw asStudioError(error, request)
        }
        return result instanceof Feed
          ? sendFeed(result, route, reply, heartbeatMs)
          : send(result, route, reply)
      },
    })
  }
}

/** Gives nothing once the client has gone. The run goes on. */
function waitFor(run: RunReply<unknown>, { raw }: FastifyReply): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const leave = (): void => {
      resolve(undefined)
      run.close()
    }
    if (isClosed(raw)) return leave()
    raw.once('close', leave)
    run.value.finally(() => raw.off('close', leave)).then(resolve, reject)
  })
}

function send(result: unknown, route: Route, reply: FastifyReply): FastifyReply {
  reply.header('cache-control', 'no-store').header('x-content-type-options', 'nosniff')
  if (result instanceof FileReply) return reply.headers(result.headers).send(result.bytes)
  return reply.code(route.sse ? 204 : (route.status ?? 200)).send(result)
}
