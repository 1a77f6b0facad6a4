import type { Static, TInteger, TObject, TOptional, TSchema } from 'typebox'
import * as Type from 'typebox'
import type { Scope } from '../gateway/access.ts'
import { OptionalString } from '../json.ts'

/** One row of the route table, from which the server, the client and the OpenAPI document derive. */
export interface Route {
  method: 'GET' | 'POST' | 'PATCH' | 'PUT' | 'DELETE'
  path: string
  summary: string
  /** For GET and DELETE. */
  query?: TObject
  /** For the other methods. An absent body counts as `{}`. */
  body?: TObject
  /** Defaults to 200. */
  status?: number
  response?: TSchema
  /** One line of an NDJSON answer. A route that also has a `response` streams when the body says `stream: true`. */
  stream?: TSchema
  /** The `stream` goes as server-sent events, with these headers. With nothing to stream, the answer is 204. */
  sse?: Record<string, string>
  /** The answer is a file. */
  bytes?: true
  /** A request to upgrade it opens a WebSocket. */
  socket?: true
  /** What a key needs for a route of the gateway. Absent, the route is the operator's alone. */
  scope?: Scope
}

type PathParams<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Record<Name, string> & PathParams<Rest>
  : Path extends `${string}:${infer Name}`
    ? Record<Name, string>
    : unknown

type Part<R, Key extends string> =
  R extends Record<Key, infer Schema extends TSchema> ? Static<Schema> : unknown

/** Path parameters and the query or body, as one object. */
export type RouteInput<R extends Route> = PathParams<R['path']> & Part<R, 'query'> & Part<R, 'body'>
export type RouteResponse<R extends Route> = R extends { response: TSchema } ? Part<R, 'response'> : undefined
export type RouteEvent<R extends Route> = Part<R, 'stream'>

export function defineRoutes<const Routes extends Record<string, Route>>(routes: Routes): Routes {
  return routes
}

/** A page size. The server fills in the default and lowers a larger value to `x-cap`. */
export function limit(fallback: number, cap: number): TOptional<TInteger> {
  return Type.Optional(Type.Integer({ minimum: 1, default: fallback, 'x-cap': cap }))
}

export const pageQuery = {
  limit: limit(50, 100),
  cursor: Type.Optional(Type.String({ description: 'The `nextCursor` of the page before' })),
}

export const searchQuery = {
  q: Type.Optional(
    Type.String({ maxLength: 500, description: 'Words to find; each may be the start of a word' }),
  ),
}

export const logQuery = { limit: limit(200, 1000), after: Type.Optional(Type.Integer({ minimum: 0 })) }

export const nextCursor = OptionalString
