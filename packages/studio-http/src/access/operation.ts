import { Feed, type StudioRuntime } from '@greenroom/studio-runtime'
import { gatewayRoutes, type Routes, unsupported } from '@greenroom/studio-types'
import type { FastifyRequest } from 'fastify'
import type { Input } from '../api/input.ts'
import { keyHolderOf, placeAskedBy } from './keys.ts'
import { revocableFeed, revocableSocket } from './revocable.ts'

export type Operation = (input: Input, request: FastifyRequest) => unknown

/** The function of a route, for those who may call it. With `sockets`, the one that opens its WebSocket. */
export function operationOf(
  runtime: StudioRuntime,
  name: string,
  kind: 'api' | 'sockets' = 'api',
): Operation {
  const isGatewayRoute = name in gatewayRoutes

  // Each method takes the input of its own route, which the reader has validated.
  const callStudio = (input: Input) => Reflect.get(runtime.api, name)(input)

  async function callAs(input: Input, request: FastifyRequest): Promise<unknown> {
    const { gateway } = runtime
    if (!gateway) throw unsupported('gateway', 'This Studio has no gateway. Set its `gateway` option.')
    const caller = keyHolderOf(request) ?? (await gateway.identify(placeAskedBy(request)))
    await gateway.admit(name as keyof Routes, input, caller)
    const result = await (isGatewayRoute
      ? Reflect.get(gateway[kind], name)(input, caller)
      : callStudio(input))
    if (!caller.revoked) return result
    if (kind === 'sockets') return revocableSocket(result, caller.revoked)
    return result instanceof Feed ? revocableFeed(result, caller.revoked) : result
  }

  return (input, request) =>
    isGatewayRoute || keyHolderOf(request) ? callAs(input, request) : callStudio(input)
}
