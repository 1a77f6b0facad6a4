import type { StudioRuntime } from '@greenroom/studio-runtime'
import { gatewayRoutes, unsupported } from '@greenroom/studio-types'
import type { FastifyRequest } from 'fastify'
import type { Input } from '../api/input.ts'

export type Operation = (input: Input, request: FastifyRequest) => unknown

/** The function of a route, for those who may call it. With `sockets`, the one that opens its WebSocket. */
export function operationOf(
  runtime: StudioRuntime,
  name: string,
  kind: 'api' | 'sockets' = 'api',
): Operation {
  // Each method takes the input of its own route, which the reader has validated.
  if (!(name in gatewayRoutes)) return (input) => Reflect.get(runtime.api, name)(input)
  return async (input) => {
    const { gateway } = runtime
    if (!gateway) throw unsupported('gateway', 'This Studio has no gateway. Set its `gateway` option.')
    return Reflect.get(gateway[kind], name)(input, await gateway.identify({}))
  }
}
