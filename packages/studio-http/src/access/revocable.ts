import { Feed } from '@greenroom/studio-runtime'
import type { SocketHandler } from '@greenroom/studio-types'

/** Gives a function that ends the waiting. */
function whenRevoked(revoked: AbortSignal, end: () => void): () => void {
  if (revoked.aborted) end()
  else revoked.addEventListener('abort', end, { once: true })
  return () => revoked.removeEventListener('abort', end)
}

/** A stream that ends when the key that asked for it is revoked. */
export function revocableFeed(feed: Feed<unknown>, revoked: AbortSignal): Feed<unknown> {
  const forget = whenRevoked(revoked, feed.close)
  const close = (): void => {
    forget()
    feed.close()
  }
  return new Feed(feed.batches, close, feed.runId)
}

/** A socket that closes, and is heard no more, when the key that opened it is revoked. */
export function revocableSocket(handler: SocketHandler, revoked: AbortSignal): SocketHandler {
  return async (socket) => {
    const listener = await handler(socket)
    const forget = whenRevoked(revoked, () => socket.close(1008, 'The key was revoked.'))
    return {
      message: (frame) => (revoked.aborted ? undefined : listener.message(frame)),
      closed(code) {
        forget()
        return listener.closed(code)
      },
    }
  }
}
