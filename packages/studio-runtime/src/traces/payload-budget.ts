const MAX_CHARACTERS = 16 * 1024 * 1024

/** Each model request repeats the history, so a trace's payloads grow with the square of its length. */
export class PayloadBudget {
  #left = MAX_CHARACTERS

  /** Gives the payload, or nothing once one answer holds enough of them. */
  async spend<Payload>(load: () => Promise<Payload>): Promise<Payload | undefined> {
    if (this.#left <= 0) return undefined
    const payload = await load()
    this.#left -= JSON.stringify(payload).length
    return payload
  }
}
