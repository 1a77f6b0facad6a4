import { StringDecoder } from 'node:string_decoder'
import { textTail } from '@greenroom/studio-types'

export interface KeptText {
  text: string
  truncated: boolean
}

/** Keeps the first bytes of a stream. */
export class OutputHead {
  truncated = false
  readonly #chunks: Buffer[] = []
  #room: number

  constructor(maxBytes: number) {
    this.#room = maxBytes
  }

  write = (chunk: Buffer): void => {
    if (chunk.length > this.#room) this.truncated = true
    if (this.#room === 0) return
    const kept = chunk.subarray(0, this.#room)
    this.#chunks.push(kept)
    this.#room -= kept.length
  }

  bytes(): Buffer {
    return Buffer.concat(this.#chunks)
  }

  text(): string {
    return this.truncated ? decodeWholeCharacters(this.bytes()) : this.bytes().toString()
  }
}

/** Keeps the latest bytes of a stream. */
export class OutputTail {
  readonly #maxBytes: number
  #chunks: Buffer[] = []
  #held = 0
  #total = 0

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes
  }

  write = (chunk: Buffer): void => {
    this.#chunks.push(chunk)
    this.#held += chunk.length
    this.#total += chunk.length
    if (this.#held > 2 * this.#maxBytes) this.#compact()
  }

  read(tailBytes: number): KeptText {
    const kept = this.#compact()
    return { text: textTail(kept, tailBytes), truncated: Math.min(kept.length, tailBytes) < this.#total }
  }

  #compact(): Buffer {
    const kept = Buffer.concat(this.#chunks).subarray(-this.#maxBytes)
    this.#chunks = [kept]
    this.#held = kept.length
    return kept
  }
}

/** Decodes UTF-8, leaving out a last character whose end is missing. */
export function decodeWholeCharacters(bytes: Uint8Array): string {
  return new StringDecoder('utf8').write(bytes)
}
