/** Hands one reader everything that was pushed since it last looked. */
export class BatchQueue<Item> implements AsyncIterableIterator<Item[]> {
  #items: Item[] = []
  #reader: ((batch: IteratorResult<Item[]>) => void) | undefined
  #isNotifying = false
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

  /** Written by hand: a generator would allocate several promises for every token. */
  next(): Promise<IteratorResult<Item[]>> {
    return new Promise((resolve) => {
      this.#reader = resolve
      this.#deliver()
    })
  }

  [Symbol.asyncIterator](): this {
    return this
  }

  /** Waits for the producer's promise jobs to finish, so that a burst becomes one batch. */
  #notify(): void {
    if (!this.#reader || this.#isNotifying) return
    this.#isNotifying = true
    process.nextTick(this.#deliver)
  }

  readonly #deliver = (): void => {
    this.#isNotifying = false
    const [reader, items] = [this.#reader, this.#items]
    if (!reader || !(items.length || this.#ended)) return
    this.#reader = undefined
    this.#items = []
    reader(items.length ? { done: false, value: items } : { done: true, value: undefined })
  }
}
