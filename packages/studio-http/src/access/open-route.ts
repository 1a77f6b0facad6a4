import type { FastifyRequest } from 'fastify'

/** The `config` of a route that holds no data, and that someone who is not signed in needs too. */
export const OPEN_ROUTE: object = { greenroomOpen: true }

export function isOpenRoute(request: FastifyRequest): boolean {
  return 'greenroomOpen' in request.routeOptions.config
}

/** The `config` of a route that checks its caller's signature. It is open to other machines even with no `auth`. */
export const SIGNED_ROUTE: object = { ...OPEN_ROUTE, greenroomSigned: true }

export function isSignedRoute(request: FastifyRequest): boolean {
  return 'greenroomSigned' in request.routeOptions.config
}
