/** Hands one reader everything that was pushed since it last looked. */
export class BatchQueue<Item> implements AsyncIterable<Item[]> {
  #items: Item[] = []
  #wake: (() => void) | undefined
  #ended = false

  get size(): number {
    return this.#items.length
  }

  push(item: Item): void {
    if (this.#ended) return
    this.#items.push(item)
    this.#notify()
  }

  /** The reader still gets what is queued. */
  end(): void {
    this.#ended = true
    this.#notify()
  }

  clear(): void {
    this.#items = []
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Item[]> {
    while (this.#items.length || !this.#ended) {
      if (!this.#items.length) {
        await new Promise<void>((resolve) => {
          this.#wake = resolve
        })
        continue
      }
      const items = this.#items
      this.#items = []
      yield items
    }
  }

  /** Waits for the producer's promise jobs to finish, so that a burst becomes one batch. */
  #notify(): void {
    if (this.#wake) process.nextTick(this.#wake)
    this.#wake = undefined
  }
}
