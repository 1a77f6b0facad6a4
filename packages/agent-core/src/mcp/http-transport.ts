import { setImmediate as nextTick } from 'node:timers/promises'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js'
import type { McpHttpOptions } from './options.ts'

const RESUMING = {
  initialReconnectionDelay: 1000,
  maxReconnectionDelay: 30_000,
  reconnectionDelayGrowFactor: 1.5,
  maxRetries: 2,
}

/** A request that has no answer yet. */
interface Waiting {
  /** Where its stream can be resumed. */
  eventId?: string
  failedResumes: number
  end(problem?: string): void
}

/**
 * The SDK's transport leaves a request waiting when the stream that was to bring its answer has gone for
 * good. Here `send` lasts until the answer, and rejects in that case, which fails the request.
 */
export class HttpTransport extends StreamableHTTPClientTransport {
  readonly #waiting = new Map<unknown, Waiting>()

  constructor({ url, headers }: McpHttpOptions) {
    super(new URL(url), {
      requestInit: { headers },
      reconnectionOptions: RESUMING,
      fetch: (address, init) => this.#fetch(address, init),
    })
    // The client calls this handler before its own.
    this.onmessage = (message) => {
      if (!('method' in message)) this.#waiting.get(message.id)?.end()
    }
  }

  override async send(message: JSONRPCMessage): Promise<void> {
    if (!('method' in message)) return super.send(message)
    if (message.method === 'notifications/cancelled') this.#waiting.get(message.params?.requestId)?.end()
    if (!('id' in message)) return super.send(message)
    const request: Waiting = { failedResumes: 0, end() {} }
    const ended = new Promise<string | undefined>((resolve) => {
      request.end = resolve
    })
    this.#waiting.set(message.id, request)
    try {
      await super.send(message, { onresumptiontoken: (eventId) => Object.assign(request, { eventId }) })
      const problem = await ended
      if (problem) throw new Error(problem)
    } finally {
      this.#waiting.delete(message.id)
    }
  }

  async #fetch(address: string | URL, init: RequestInit = {}): Promise<Response> {
    if (typeof init.body === 'string') {
      const { id, method } = JSON.parse(init.body)
      const request = method && this.#waiting.get(id)
      const response = await fetch(address, init)
      return request && isStream(response) ? watched(response, request) : response
    }
    const eventId = new Headers(init.headers).get('last-event-id')
    const request = [...this.#waiting.values()].find((each) => each.eventId === eventId)
    return request ? resume(fetch(address, init), request) : fetch(address, init)
  }
}

function isStream({ ok, headers }: Response): boolean {
  return ok && /^text\/event-stream/i.test(headers.get('content-type') ?? '')
}

async function resume(attempt: Promise<Response>, request: Waiting): Promise<Response> {
  const response = await attempt.catch(() => undefined)
  if (response && isStream(response)) {
    request.failedResumes = 0
    return watched(response, request)
  }
  const isRedirect = response?.headers.has('location')
  // The SDK tries again only after an error, which to it 405 is not.
  const isFinal = response?.ok || response?.status === 405
  if (isFinal || (!isRedirect && ++request.failedResumes >= RESUMING.maxRetries))
    request.end('Its stream was cut, and could not be resumed')
  return attempt
}

/** The same response. If it ends with no answer and no event id to resume from, so does the request. */
function watched(response: Response, request: Waiting): Response {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start(controller) {
      // The SDK forgets the id of a resumed stream that is cut before its first event.
      if (request.eventId) controller.enqueue(Buffer.from(`id: ${request.eventId}\ndata: \n\n`))
    },
  })
  const onEnd = async (): Promise<void> => {
    // The last events are still on their way through the SDK's parser.
    await nextTick()
    if (!request.eventId) request.end('Its stream ended before the answer')
  }
  response.body?.pipeTo(writable).then(onEnd, onEnd)
  return new Response(readable, response)
}
