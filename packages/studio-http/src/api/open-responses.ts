import type { ServerResponse } from 'node:http'
import type { Http2ServerResponse } from 'node:http2'

/** Whether the client has gone. A host may speak HTTP/2, where the response's stream knows. */
export function isClosed(response: ServerResponse | Http2ServerResponse): boolean {
  return 'stream' in response ? response.stream.destroyed : response.destroyed
}

/** The answers that are under way, which a shutdown has to see to their end. */
export class OpenResponses {
  readonly #open = new Set<ServerResponse>()

  add(response: ServerResponse): void {
    if (isClosed(response)) return
    this.#open.add(response)
    response.once('close', () => this.#open.delete(response))
  }

  /** Cuts off what is unfinished after `graceMs`, so that a stalled client cannot hold the server open. */
  async finish(graceMs: number): Promise<void> {
    const closed = [...this.#open].map(
      (response) => new Promise((resolve) => response.once('close', resolve)),
    )
    const deadline = setTimeout(() => {
      for (const response of this.#open) response.destroy()
    }, graceMs)
    await Promise.all(closed)
    clearTimeout(deadline)
  }
}
