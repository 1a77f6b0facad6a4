/**
 * Hints between the processes that share a database. One may be lost, so whoever listens also polls.
 * The process that publishes does not hear its own.
 */
export interface Notices {
  /** Call it after the commit that it tells of. It never throws. */
  publish(channel: string, payload: string): void
  /** The listener gets no payload when hints may have been missed. Gives a function that ends the listening. */
  subscribe(channel: string, listener: (payload?: string) => void): () => void
  /** For what must not be lost as easily as a hint. Absent where notices reach no other process. */
  board?: Board
}

/** Posts that other processes can poll for. They are kept for half a minute. Use it once the stores are ready. */
export interface Board {
  post(topic: string, text: string): Promise<void>
  /** Each call of the result gives what others have posted since the last call, and within so long. */
  reader(topic: string): (withinMs: number) => Promise<string[]>
}
