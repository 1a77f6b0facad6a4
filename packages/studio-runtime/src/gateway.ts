import type {
  Caller,
  CarrierRequest,
  Credentials,
  GatewayRoutes,
  Route,
  RouteInput,
  RouteResponse,
  Routes,
  SocketHandler,
} from '@greenroom/studio-types'
import type { RuntimeContext } from './feature.ts'
import type { FileReply } from './replies.ts'

type Reply<R extends Route> = R extends { bytes: true } ? FileReply : RouteResponse<R>
type SocketOnly = { socket: true; response?: undefined; path: string }

/** One function for each route that answers over HTTP. The caller has the route's scope. */
export type GatewayApi<Table extends Record<keyof Table, Route>> = {
  [Name in keyof Table as Table[Name] extends SocketOnly ? never : Name]: (
    input: RouteInput<Table[Name]>,
    caller: Caller,
  ) => Reply<Table[Name]> | Promise<Reply<Table[Name]>>
}

/** One function for each route that opens a WebSocket. If it throws, the upgrade is refused. */
export type GatewaySockets<Table extends Record<keyof Table, Route>> = {
  [Name in keyof Table as Table[Name] extends { socket: true } ? Name : never]: (
    input: RouteInput<Table[Name]>,
    caller: Caller,
  ) => SocketHandler | Promise<SocketHandler>
}

/** What `@greenroom/studio-gateway` is to the runtime and the plugin. */
export interface Gateway {
  readonly api: GatewayApi<GatewayRoutes>
  readonly sockets: GatewaySockets<GatewayRoutes>
  /** One function for each of the `carrierPaths`. The webhooks give markup. */
  readonly carrier: {
    voice(request: CarrierRequest): Promise<string>
    relay(request: CarrierRequest): Promise<SocketHandler>
    after(request: CarrierRequest): Promise<string>
  }
  /** Throws `unauthorized` for a key that it does not know, and `forbidden` for a place that the key cannot enter. */
  identify(credentials: Credentials): Promise<Caller>
  /** Throws unless the caller may make this request, on a route of the gateway's or of Studio's own. */
  admit(route: keyof Routes, input: Record<string, unknown>, caller: Caller): Promise<void>
  start(): Promise<void>
  /** Takes no new calls, and lets go of each open one when its turn is over. */
  drain(): void
  /** Called after runs have drained. */
  close(): Promise<void>
}

export type GatewayFactory = (context: RuntimeContext) => Gateway
