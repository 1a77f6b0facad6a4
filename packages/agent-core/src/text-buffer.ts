const EMPTY = new Uint16Array(0)

/**
 * Text that comes a token at a time. With `+=`, every token would stay on the heap until the end, and with hundreds of
 * streams that means a full garbage collection, and a stutter in all of them, every few seconds.
 */
export class TextBuffer {
  #units = EMPTY
  #length = 0

  append(text: string): this {
    const start = this.#length
    this.#length += text.length
    if (this.#length > this.#units.length) {
      const larger = new Uint16Array(Math.max(256, this.#length * 2))
      larger.set(this.#units)
      this.#units = larger
    }
    const units = this.#units
    for (let index = 0; index < text.length; index++) units[start + index] = text.charCodeAt(index)
    return this
  }

  toString(): string {
    return this.#length ? Buffer.from(this.#units.buffer, 0, this.#length * 2).toString('utf16le') : ''
  }
}
