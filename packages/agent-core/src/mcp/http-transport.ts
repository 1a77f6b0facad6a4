import { setImmediate as nextTick } from 'node:timers/promises'
import { isJSONRPCRequest, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import type { McpHttpOptions } from './options.ts'

/**
 * The SDK's transport reports a stream that has gone for good, but its client leaves the request waiting.
 * Here `send` rejects once the stream has ended, which fails a request that has no answer by then.
 */
export class HttpTransport extends StreamableHTTPClientTransport {
  constructor({ url, headers }: McpHttpOptions) {
    super(new URL(url), { requestInit: { headers }, fetch: fetchKeepingEventId })
  }

  override async send(
    ...[message, options]: Parameters<StreamableHTTPClientTransport['send']>
  ): Promise<void> {
    if (!isJSONRPCRequest(message) || options?.onRequestStreamEnd) return super.send(message, options)
    const ended = Promise.withResolvers<void>()
    await super.send(message, { ...options, onRequestStreamEnd: ended.resolve })
    await ended.promise
    // An answer in the last event is still on its way through the client's checks.
    await nextTick()
    throw new Error('Its stream ended before the answer, and could not be resumed')
  }
}

/** The SDK forgets the id of a resumed stream that ends before its first event, so the id is said again. */
async function fetchKeepingEventId(address: string | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(address, init)
  const eventId = new Headers(init?.headers).get('last-event-id')
  if (!eventId || !response.ok || !response.body) return response
  if (!/^text\/event-stream/i.test(response.headers.get('content-type') ?? '')) {
    await response.body.cancel()
    // The SDK would read it as an empty stream, and ask again for ever. With no body, it gives up.
    return new Response()
  }
  const withId = new TransformStream<Uint8Array, Uint8Array>({
    start: (controller) => controller.enqueue(Buffer.from(`id: ${eventId}\ndata: \n\n`)),
  })
  return new Response(response.body.pipeThrough(withId), response)
}
