/** Events as they happen. `close` stops the reading, never the run. */
export class Feed<Event> {
  readonly batches: AsyncIterable<Event[]>
  readonly close: () => void
  readonly runId: string | undefined

  constructor(batches: AsyncIterable<Event[]>, close: () => void, runId?: string) {
    this.batches = batches
    this.close = close
    this.runId = runId
  }
}

/** A run that is stored, and whose answer is still to come. `close` stops the waiting, never the run. */
export class RunReply<Value> {
  readonly runId: string
  readonly value: Promise<Value>
  readonly close: () => void

  constructor(runId: string, value: Promise<Value>, close: () => void) {
    this.runId = runId
    this.value = value
    this.close = close
    // A caller may want only the id.
    value.catch(() => undefined)
  }
}

export class FileReply {
  readonly bytes: Uint8Array
  readonly headers: Record<string, string>

  constructor(bytes: Uint8Array, headers: Record<string, string>) {
    this.bytes = bytes
    this.headers = headers
  }
}
