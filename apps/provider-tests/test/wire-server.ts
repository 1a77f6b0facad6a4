import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

/** Answers each request with the next reply: a list of server-sent events, or `{ status, headers }`. */
export async function wireServer(...replies) {
  const requests = []
  const server = createServer(async (request, response) => {
    requests.push(await json(request))
    const reply = replies[requests.length - 1] ?? { status: 400 }
    if (!Array.isArray(reply)) {
      response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers })
      return response.end(
        JSON.stringify({
          type: 'error',
          error: { type: 'error', code: reply.status, status: 'ERROR', message: 'Refused' },
        }),
      )
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for (const event of reply)
      response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`)
    response.end()
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => {
    server.closeAllConnections()
    server.close()
  })
  return { requests, baseURL: `http://127.0.0.1:${server.address().port}` }
}
