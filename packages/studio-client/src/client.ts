import type { Route, RouteEvent, RouteInput, RouteResponse, Routes } from '@greenroom/studio-types'
import { type Endpoint, endpoints } from './endpoints.ts'
import { follow } from './follow.ts'
import { type CallOptions, type ClientOptions, type Input, locate, readLines, send } from './transport.ts'

/** `runId` is set on the stream of a run, which reconnects by itself. Leaving the loop does not cancel the run. */
export interface EventStream<Event> extends AsyncIterable<Event> {
  runId?: string
}

type Call<In, Out> = (
  ...args: Record<never, never> extends In
    ? [input?: In, options?: CallOptions]
    : [input: In, options?: CallOptions]
) => Promise<Out>

type Method<R extends Route> = R extends { bytes: true } | { sse: object }
  ? Call<RouteInput<R>, Response>
  : R extends { stream: object; response: object }
    ? Call<RouteInput<R> & { stream: true }, EventStream<RouteEvent<R>>> &
        Call<RouteInput<R> & { stream?: false }, RouteResponse<R>>
    : R extends { stream: object }
      ? Call<RouteInput<R>, EventStream<RouteEvent<R>>>
      : Call<RouteInput<R>, RouteResponse<R>>

/** One method a route. Each takes the path's parameters and the query or body as one object. */
export type StudioClient = { [Name in keyof Routes]: Method<Routes[Name]> } & {
  /** The address of a GET route, for links and downloads. */
  url<Name extends keyof Routes>(name: Name, input: RouteInput<Routes[Name]> & object): string
}

const FIVE_MINUTES = 300_000

export function createStudioClient(options: ClientOptions): StudioClient {
  const table = endpoints as Record<keyof Routes, Endpoint>

  async function call(
    endpoint: Endpoint,
    input: Input = {},
    callOptions: CallOptions = {},
  ): Promise<unknown> {
    const response = await send(options, endpoint, input, callOptions)
    if (endpoint.answer === 'bytes') return response
    if (endpoint.answer === 'json' || (endpoint.answer === 'either' && !input.stream)) {
      return response.status === 204 ? undefined : response.json()
    }
    const runId = response.headers.get('x-run-id')
    if (!runId) return readLines(response)
    const events = follow({
      first: response,
      after: Number(input.after ?? 0),
      attach: (after) => send(options, table.followRun, { runId, after }, callOptions),
      read: async () => (await send(options, table.getRun, { runId }, callOptions)).json(),
      reconnectForMs: options.reconnectForMs ?? FIVE_MINUTES,
      signal: callOptions.signal,
    })
    return Object.assign(events, { runId })
  }

  const methods = Object.entries(table).map(([name, endpoint]) => [name, call.bind(undefined, endpoint)])
  return {
    ...Object.fromEntries(methods),
    url: (name: keyof Routes, input: Input) => locate(options.baseUrl, table[name], input).url,
  }
}
