import { once } from 'node:events'
import type { IncomingHttpHeaders, ServerResponse } from 'node:http'
import { createServer } from 'node:https'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { generate } from 'selfsigned'
import type { FenceOptions } from './fence/fence.ts'

export interface ReceivedRequest {
  method: string
  /** The path and query, as they were sent. */
  url: string
  headers: IncomingHttpHeaders
  body: string
}

/** Ends the response itself, or gives a value to send as JSON. With `undefined`, the response is left open. */
export type ApiHandler = (request: ReceivedRequest, response: ServerResponse) => unknown

export interface TestApi {
  /** `https://localhost:PORT` */
  url: string
  /** What lets a fence reach this server. */
  fence: Required<Pick<FenceOptions, 'allowHosts' | 'ca'>>
  requests: ReceivedRequest[]
  close(): Promise<void>
}

let certificate: ReturnType<typeof generate> | undefined

/** An HTTPS server on loopback for tools to call. Those of one process share a certificate, made on first use. */
export async function startTestApi(
  handle: ApiHandler = () => ({ ok: true }),
  { port = 0 }: { port?: number } = {},
): Promise<TestApi> {
  certificate ??= generate([{ name: 'commonName', value: 'localhost' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 2, value: 'localhost' }] }],
  })
  const { cert, private: key } = await certificate
  const requests: ReceivedRequest[] = []
  const server = createServer({ cert, key }, async (incoming, response) => {
    const { method = '', url = '', headers } = incoming
    const request = { method, url, headers, body: await text(incoming).catch(() => '') }
    requests.push(request)
    const answer = await handle(request, response)
    if (answer !== undefined && !response.headersSent)
      response.setHeader('content-type', 'application/json').end(JSON.stringify(answer))
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  return {
    url: `https://localhost:${(server.address() as AddressInfo).port}`,
    fence: { allowHosts: ['localhost'], ca: cert },
    requests,
    async close() {
      server.close().closeAllConnections()
      await once(server, 'close')
    },
  }
}
