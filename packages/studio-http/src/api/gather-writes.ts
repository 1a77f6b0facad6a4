import type { Writable } from 'node:stream'

let corked: Writable[] = []

function flush(): void {
  const streams = corked
  corked = []
  for (const stream of streams) stream.uncork()
}

/**
 * Holds what is written to a stream until the end of this turn of the event loop. It then goes out in one write, back
 * to back with those of other streams, which costs the kernel far less than writes that are spread over the turn.
 */
export function gatherWrites(stream: Writable): void {
  if (stream.writableCorked) return
  stream.cork()
  if (corked.push(stream) === 1) setImmediate(flush)
}
