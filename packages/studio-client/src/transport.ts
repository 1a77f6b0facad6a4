import type { StudioErrorResponse } from '@greenroom/studio-types'
import { StudioError } from '@greenroom/studio-types/views'
import type { Endpoint } from './endpoints.ts'
import { patientDispatcher } from './patient-dispatcher.ts'

export interface ClientOptions {
  /** Where the plugin is mounted, with its prefix. */
  baseUrl: string
  /** Sent as a bearer token. */
  token?: string
  headers?: Record<string, string>
  /** Keeps its own timeouts. */
  fetch?: typeof fetch
  /** How long a run's stream keeps trying to reach a server that has gone. Defaults to five minutes. */
  reconnectForMs?: number
}

export interface CallOptions {
  signal?: AbortSignal
}

export type Input = Record<string, unknown>

/** Takes the path's parameters from `input`. The rest is the query or the body. */
export function locate(
  baseUrl: string,
  { method, path }: Endpoint,
  input: Input,
): { url: string; body?: string } {
  const rest = { ...input }
  const filled = path.replace(/:(\w+)/g, (_, name: string) => {
    const value = String(rest[name] ?? '')
    // URLs resolve these segments away however they are escaped, which would reach another route.
    if (/^\.{0,2}$/.test(value))
      throw new StudioError('bad_request', `${name} cannot be ${JSON.stringify(value)}.`)
    delete rest[name]
    return encodeURIComponent(value)
  })
  const url = baseUrl.replace(/\/+$/, '') + filled
  if (method !== 'GET' && method !== 'DELETE') return { url, body: JSON.stringify(rest) }
  const query = new URLSearchParams(
    Object.entries(rest).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]])),
  )
  return { url: query.size ? `${url}?${query}` : url }
}

/** Rejects with a `StudioError` when the server answers with its error envelope. */
export async function send(
  options: ClientOptions,
  endpoint: Endpoint,
  input: Input,
  { signal }: CallOptions,
): Promise<Response> {
  const { url, body } = locate(options.baseUrl, endpoint, input)
  const headers = {
    accept: 'application/json',
    ...(body !== undefined && { 'content-type': 'application/json' }),
    ...(options.token && { authorization: `Bearer ${options.token}` }),
    ...options.headers,
  }
  const init: RequestInit = { method: endpoint.method, headers, body, signal }
  // A `fetch` that was given may have a dispatcher of its own.
  if (endpoint.waits && !input.stream && !options.fetch)
    Object.assign(init, { dispatcher: patientDispatcher })
  const response = await (options.fetch ?? fetch)(url, init)
  if (response.ok) return response
  const answer: Partial<StudioErrorResponse> | undefined = await response.json().catch(() => undefined)
  if (answer?.error?.code)
    throw new StudioError(answer.error.code, answer.error.message, answer.error.details)
  throw new Error(`${endpoint.method} ${url} answered ${response.status} ${response.statusText}.`)
}

/** Yields each whole line of an NDJSON body. A line that was cut off is dropped. */
export async function* readLines<Event>(response: Response): AsyncGenerator<Event> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader()
  if (!reader) return
  try {
    let unfinished = ''
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = chunk.value.split('\n')
      lines[0] = unfinished + lines[0]
      unfinished = lines.pop() ?? ''
      for (const line of lines) if (line) yield JSON.parse(line)
    }
  } finally {
    await reader.cancel().catch(() => undefined)
  }
}
