import type { StudioRuntime } from '@greenroom/studio-runtime'
import {
  type Caller,
  type Credentials,
  isRecord,
  isStudioError,
  type Route,
  type Routes,
  routes,
  StudioError,
} from '@greenroom/studio-types'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { isOpenRoute } from './open-route.ts'

const callers = new WeakMap<FastifyRequest, Caller>()

/** Who the request's key stands for. Absent, it has no key. */
export function keyHolderOf(request: FastifyRequest): Caller | undefined {
  return callers.get(request)
}

/** The org and env that a request asks for. A browser can set no header on a WebSocket or a download. */
export function placeAskedBy({ headers, query }: FastifyRequest): Credentials {
  function read(name: string): string | undefined {
    const value = headers[name] ?? (isRecord(query) ? query[name] : undefined)
    return value ? String(value) : undefined
  }
  return { org: read('greenroom-org'), env: read('greenroom-env') }
}

/** A request that has a key is judged by that alone, wherever it comes from. It gets no further than the API. */
export function identifyKeys(scope: FastifyInstance, { gateway }: StudioRuntime, base: string): void {
  const names = new Map(
    Object.entries<Route>(routes)
      .filter(([name]) => name !== 'getOpenApi')
      .map(([name, { method, path }]) => [`${method} ${base}${path}`, name as keyof Routes]),
  )

  async function identify(request: FastifyRequest, key: string): Promise<void> {
    const name = names.get(`${request.method.replace('HEAD', 'GET')} ${request.routeOptions.url}`)
    const route: Route | undefined = name && routes[name]
    // Some paths of the API are also pages, for whoever asks for HTML.
    if (!route?.stream) request.headers.accept = 'application/json'
    if (!gateway) throw new StudioError('unauthorized', 'This Studio has no gateway, so it knows no keys.')
    const caller = await gateway.identify({ key, ...placeAskedBy(request) })
    if (!name) throw new StudioError('forbidden', 'No key opens this address.')
    // The whole input is admitted once it has been read. This spares reading a body that would be refused anyway.
    if (route?.body) await gateway.admit(name, Object(request.params), caller)
    callers.set(request, caller)
  }

  scope.addHook('onRequest', (request, reply, done) => {
    const key = request.headers.authorization?.match(/^(?:Bearer +)?(gr_(?:test|live|user)_.*)/i)?.[1]
    if (key === undefined || isOpenRoute(request)) return done()
    identify(request, key).then(
      () => done(),
      (error) => {
        if (isStudioError(error, 'unauthorized')) reply.header('www-authenticate', 'Bearer')
        done(error)
      },
    )
  })
}

/** Whether Studio's own guard has nothing to decide. */
export function needsNoGuard(request: FastifyRequest): boolean {
  return callers.has(request) || isOpenRoute(request)
}
