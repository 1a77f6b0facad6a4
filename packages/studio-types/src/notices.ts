/**
 * Hints between the processes that share a database. One may be lost, so whoever listens also polls.
 * The process that publishes does not hear its own.
 */
export interface Notices {
  /** Call it after the commit that it tells of. It never throws. */
  publish(channel: string, payload: string): void
  /** The listener gets no payload when hints may have been missed. Gives a function that ends the listening. */
  subscribe(channel: string, listener: (payload?: string) => void): () => void
}
