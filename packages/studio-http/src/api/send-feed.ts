import type { OutgoingHttpHeaders, ServerResponse } from 'node:http'
import type { Feed } from '@greenroom/studio-runtime'
import { type DeltaEvent, isRecord, type Route } from '@greenroom/studio-types'
import type { FastifyReply } from 'fastify'
import { logFailure } from '../errors.ts'
import { gatherWrites } from './gather-writes.ts'
import { isClosed } from './open-responses.ts'

const HEADERS = { 'cache-control': 'no-cache, no-transform', 'x-accel-buffering': 'no' }

interface Framing {
  type: string
  heartbeat: string
  encode(events: unknown[]): string
  end?: string
}

const NDJSON: Framing = {
  type: 'application/x-ndjson; charset=utf-8',
  heartbeat: '{"type":"heartbeat"}\n',
  encode: toLines,
}

const SSE: Framing = {
  type: 'text/event-stream',
  heartbeat: ': heartbeat\n\n',
  encode: (events) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''),
  end: 'data: [DONE]\n\n',
}

/** Writes a batch at a time, and pulls the next only when the client has taken it. Never rejects. */
export async function sendFeed(
  feed: Feed<unknown>,
  { sse }: Route,
  reply: FastifyReply,
  heartbeatMs: number,
): Promise<void> {
  const framing = sse ? SSE : NDJSON
  const response = reply.hijack().raw
  // The client may have left while the run was being stored.
  if (isClosed(response)) return feed.close()
  response.writeHead(200, {
    ...(reply.getHeaders() as OutgoingHttpHeaders),
    ...HEADERS,
    ...sse,
    'content-type': framing.type,
  })
  // The headers share a packet with the first batch, if that is at hand.
  const flush = setImmediate(() => response.flushHeaders())
  const heartbeat = setInterval(() => {
    if (!response.writableNeedDrain) response.write(framing.heartbeat)
  }, heartbeatMs)
  response.once('close', () => feed.close())

  try {
    for await (const batch of feed.batches) {
      if (isClosed(response)) break
      if (batch.length === 0) continue
      clearImmediate(flush)
      heartbeat.refresh()
      // A response that is corked itself never says that it has drained.
      if (response.socket) gatherWrites(response.socket)
      if (!response.write(framing.encode(batch))) await drainedOrClosed(response)
    }
    response.end(framing.end)
  } catch (error) {
    logFailure(error, reply.request)
    // A broken connection tells the client that the stream is incomplete.
    response.destroy()
  } finally {
    clearImmediate(flush)
    clearInterval(heartbeat)
  }
}

function toLines(events: unknown[]): string {
  let lines = ''
  for (const event of events)
    lines += `${isTextDelta(event) ? textDeltaJson(event) : JSON.stringify(event)}\n`
  return lines
}

type TextDelta = Extract<DeltaEvent, { type: 'text_delta' }>

const isTextDelta = (event: unknown): event is TextDelta => isRecord(event) && event.type === 'text_delta'

/** Nearly every line is one of these, and this is several times quicker than stringifying the object. */
function textDeltaJson({ turn, delta }: TextDelta): string {
  return `{"type":"text_delta","turn":${turn},"delta":${JSON.stringify(delta)}}`
}

function drainedOrClosed(response: ServerResponse): Promise<void> {
  return new Promise((resolve) => {
    const settle = (): void => {
      response.off('drain', settle).off('close', settle)
      resolve()
    }
    response.on('drain', settle).on('close', settle)
  })
}
