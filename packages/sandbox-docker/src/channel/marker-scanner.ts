/** Starts every marker. It is rare in real output, so output is almost never held back. */
const RECORD_SEPARATOR = 0x1e
const NEWLINE = 0x0a
const EMPTY: Buffer = Buffer.alloc(0)

/**
 * Splits a stream into output and the shell's own notes. A note is `\x1e`, the token, some text and a
 * newline. The token is random for each request and no command sees it, so none can print a note.
 */
export class MarkerScanner {
  readonly #marker: Buffer
  readonly #onOutput: (chunk: Buffer) => void
  readonly #onNote: (note: string) => void
  #held = EMPTY

  constructor(token: string, onOutput: (chunk: Buffer) => void, onNote: (note: string) => void) {
    this.#marker = Buffer.from(String.fromCharCode(RECORD_SEPARATOR) + token)
    this.#onOutput = onOutput
    this.#onNote = onNote
  }

  write(chunk: Buffer): void {
    let data = this.#held.length > 0 ? Buffer.concat([this.#held, chunk]) : chunk
    for (;;) {
      const start = data.indexOf(this.#marker)
      const end = start < 0 ? -1 : data.indexOf(NEWLINE, start)
      const outputEnd = start < 0 ? this.#partialMarkerStart(data) : start
      if (outputEnd > 0) this.#onOutput(data.subarray(0, outputEnd))
      if (end < 0) {
        this.#held = data.subarray(outputEnd)
        return
      }
      this.#onNote(data.toString('utf8', start + this.#marker.length, end))
      data = data.subarray(end + 1)
    }
  }

  #partialMarkerStart(data: Buffer): number {
    const tail = data.subarray(-this.#marker.length)
    const start = tail.lastIndexOf(RECORD_SEPARATOR)
    const length = tail.length - start
    const isPrefix = start >= 0 && tail.subarray(start).equals(this.#marker.subarray(0, length))
    return isPrefix ? data.length - length : data.length
  }
}
