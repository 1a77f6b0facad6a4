import { type Dispatcher, Pool } from 'undici'

/** A light client, so that the driver is not what is measured. It keeps one connection for each request in flight. */
export class Http {
  readonly #pool: Pool

  constructor(url: string) {
    this.#pool = new Pool(url)
  }

  /** A GET, or with a body a POST. */
  async json<Answer>(path: string, body?: object): Promise<Answer> {
    return (await (await this.#send(path, body)).json()) as Answer
  }

  async lines(path: string, body: object, onLine: (line: string) => void): Promise<void> {
    let unfinished = ''
    for await (const chunk of (await this.#send(path, body)).setEncoding('utf8')) {
      const lines = (unfinished + chunk).split('\n')
      unfinished = lines.pop() ?? ''
      for (const line of lines) if (line) onLine(line)
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy()
  }

  async #send(path: string, body?: object): Promise<Dispatcher.ResponseData['body']> {
    const post = body && { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } }
    const response = await this.#pool.request({ path, method: body ? 'POST' : 'GET', ...post })
    if (response.statusCode < 300) return response.body
    throw new Error(`${path} answered ${response.statusCode}: ${await response.body.text()}`)
  }
}
