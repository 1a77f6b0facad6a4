import { textTail } from '@greenroom/studio-types'
import { decodeWholeCharacters, OutputTail } from '../session/output.ts'

/**
 * Cuts the middle out of one output of a command that is too long for a model. A session keeps only the
 * start of a very long one, so `write` must be shown all of it.
 */
export class OutputCap {
  readonly #maxBytes: number
  readonly #tail: OutputTail
  #total = 0

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes
    this.#tail = new OutputTail(maxBytes)
  }

  write = (chunk: Uint8Array): void => {
    this.#tail.write(Buffer.from(chunk))
    this.#total += chunk.length
  }

  /** Takes what the session kept. The result is `truncated` if it lacks the output's end. */
  fit(text: string, truncated: boolean): [text: string, truncated: boolean] {
    const kept = Buffer.from(text)
    if (kept.length <= this.#maxBytes) return [text, truncated]
    const usesTail = truncated && this.#total > 0
    const half = Math.floor(this.#maxBytes / 2)
    const start = decodeWholeCharacters(kept.subarray(0, half))
    const end = textTail(usesTail ? Buffer.from(this.#tail.read(half).text) : kept, half)
    const cut = Math.max(this.#total, kept.length) - Buffer.byteLength(start + end)
    return [`${start}\n[… ${cut} bytes left out …]\n${end}`, truncated && !usesTail]
  }
}
