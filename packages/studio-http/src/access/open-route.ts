import type { FastifyRequest } from 'fastify'

/** The `config` of a route that holds no data, and that someone who is not signed in needs too. */
export const OPEN_ROUTE: object = { greenroomOpen: true }

export function isOpenRoute(request: FastifyRequest): boolean {
  return 'greenroomOpen' in request.routeOptions.config
}
