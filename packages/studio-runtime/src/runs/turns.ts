/** Lets work on one key take turns, while work on other keys goes on. */
export class Turns {
  readonly #last = new Map<string, Promise<unknown>>()

  take<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    const turn = (this.#last.get(key) ?? Promise.resolve()).then(work)
    const done: Promise<unknown> = turn
      .catch(() => undefined)
      .then(() => this.#last.get(key) === done && this.#last.delete(key))
    this.#last.set(key, done)
    return turn
  }

  /** Resolves once all the work that has been taken so far is over. */
  async idle(): Promise<void> {
    await Promise.all(this.#last.values())
  }
}
