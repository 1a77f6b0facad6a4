import type { Duplex } from 'node:stream'
import {
  isRecord,
  isStudioError,
  type Socket,
  type SocketHandler,
  StudioError,
  toErrorInfo,
} from '@greenroom/studio-types'
import type { FastifyBaseLogger } from 'fastify'
import type { WebSocket } from 'ws'
import { parseJson } from '../api/body.ts'

export const MAX_FRAME_BYTES: number = 1024 * 1024
const MAX_FRAME_DEPTH = 128
/** A peer that reads nothing must not fill the server's memory. */
const MAX_UNSENT_BYTES = 16 * 1024 * 1024
const PING_INTERVAL_MS = 20_000

/** Hands a handler the frames of a socket, one at a time. Whatever goes wrong closes that socket alone. */
export function serveFrames(
  client: WebSocket,
  wire: Duplex,
  handler: SocketHandler,
  log: FastifyBaseLogger,
): void {
  const socket = socketOf(client, wire)
  let hasFailed = false
  function fail(error: unknown): undefined {
    hasFailed = true
    client.resume()
    if (isStudioError(error)) socket.close(1008, error.message)
    else {
      log.error({ error: toErrorInfo(error) }, 'A WebSocket failed')
      socket.close(1011, 'The server failed.')
    }
  }

  const listener = (async () => handler(socket))().catch(fail)
  let queue: Promise<unknown> = listener
  let waiting = 0
  client.on('message', (data: Buffer) => {
    if (waiting++) client.pause()
    queue = queue
      .then(async () => hasFailed || (await listener)?.message(parseFrame(data)))
      .catch(fail)
      .finally(() => --waiting || client.resume())
  })
  // ws has closed the socket by then, with the code that says why.
  client.on('error', () => undefined)
  client.on('close', (code) => void queue.then(async () => (await listener)?.closed(code)).catch(fail))
}

function parseFrame(bytes: Buffer): Record<string, unknown> {
  const frame = parseJson(bytes, MAX_FRAME_DEPTH, 'The frame')
  if (isRecord(frame)) return frame
  throw new StudioError('bad_request', 'The frame must be a JSON object.')
}

function socketOf(client: WebSocket, wire: Duplex): Socket {
  const flush = (): void => wire.uncork()
  return {
    send(frame) {
      if (client.readyState !== client.OPEN) return
      if (client.bufferedAmount > MAX_UNSENT_BYTES) return client.terminate()
      // The frames of one tick share a write.
      if (!wire.writableCorked) {
        wire.cork()
        process.nextTick(flush)
      }
      client.send(JSON.stringify(frame))
    },
    close: (code = 1000, reason = '') => client.close(code, fitReason(reason)),
  }
}

/** The protocol allows 123 bytes. */
function fitReason(reason: string): string {
  return reason.slice(0, new TextEncoder().encodeInto(reason, new Uint8Array(123)).read)
}

/** Ends a socket whose peer has vanished without closing it. */
export function keepAlive(client: WebSocket): void {
  let hasAnswered = true
  const timer = setInterval(() => {
    if (!hasAnswered && !client.isPaused) return client.terminate()
    hasAnswered = false
    client.ping()
  }, PING_INTERVAL_MS).unref()
  client.on('pong', () => {
    hasAnswered = true
  })
  client.once('close', () => clearInterval(timer))
}
