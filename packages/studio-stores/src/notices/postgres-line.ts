import { createHash } from 'node:crypto'
import type { Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Client, Notification } from 'pg'
import type { Line, LineListener } from '../database/dialect.ts'

/** A payload must be under 8,000 bytes. */
const PART_LENGTH = 7900
const RECONNECT_MS = 250
/** A connection that only listens would never find out that the other end has gone. */
const PING_MS = 5000

/** LISTEN and NOTIFY on a connection of their own, which is opened again whenever it is lost. */
export class PostgresLine implements Line {
  readonly #channel: string
  readonly #listener: LineListener
  readonly #closing = new AbortController()
  readonly #kept: Promise<void>
  /** Settles with the present attempt to connect. */
  #client: Promise<Client | undefined> | undefined
  #sent: Promise<unknown> | undefined
  /** The parts so far of a long message. Those of one transaction arrive together. */
  #received = ''

  constructor(createClient: () => Promise<Client>, schema: string, listener: LineListener) {
    this.#channel = `greenroom_${createHash('sha256').update(schema).digest('hex').slice(0, 32)}`
    this.#listener = listener
    this.#kept = this.#keepOpen(createClient)
  }

  async send(message: string): Promise<void> {
    const text = Buffer.from(message).toString('base64')
    const count = Math.ceil(text.length / PART_LENGTH)
    // Each says how many follow. That also keeps PostgreSQL from folding equal parts into one.
    const parts = Array.from(
      { length: count },
      (_, i) => `${count - i - 1} ${text.slice(i * PART_LENGTH, (i + 1) * PART_LENGTH)}`,
    )
    const notify = 'select pg_notify($1, part) from unnest($2::text[]) as part'
    this.#sent = this.#client?.then((client) => client?.query(notify, [this.#channel, parts])).catch(() => {})
    await this.#sent
  }

  async close(): Promise<void> {
    await this.#sent
    this.#closing.abort()
    await this.#kept
  }

  async #keepOpen(createClient: () => Promise<Client>): Promise<void> {
    const { signal } = this.#closing
    while (!signal.aborted) {
      const lost = new AbortController()
      const onClose = (): void => lost.abort()
      signal.addEventListener('abort', onClose)
      const created = createClient()
      const listening = created.then((client) => this.#listen(client.on('error', onClose)))
      this.#client = listening.catch(() => undefined)
      try {
        const client = await listening
        queueMicrotask(this.#listener.onGap)
        for (;;) {
          await sleep(PING_MS, undefined, { signal: lost.signal, ref: false })
          await client.query('')
        }
      } catch {
        // Whoever listens also polls, and the stores report what is wrong with the database.
      }
      signal.removeEventListener('abort', onClose)
      await created.then((client) => end(client)).catch(() => {})
      await sleep(RECONNECT_MS, undefined, { signal, ref: false }).catch(() => {})
    }
  }

  async #listen(client: Client): Promise<Client> {
    await client.connect()
    const { rows } = await client.query('select pg_backend_pid() as pid')
    this.#received = ''
    client.on('notification', (notification) => {
      if (notification.processId !== rows[0].pid) this.#receive(notification)
    })
    await client.query(`set synchronous_commit = off; listen ${this.#channel}`)
    socketOf(client).unref()
    return client
  }

  #receive({ payload = '' }: Notification): void {
    const [following, part] = payload.split(' ')
    this.#received += part
    if (following !== '0') return
    const message = Buffer.from(this.#received, 'base64').toString()
    this.#received = ''
    // Outside pg's parser, which a listener that throws would leave halfway through its buffer.
    queueMicrotask(() => this.#listener.onMessage(message))
  }
}

/** Listening alone does not keep a process alive. */
const socketOf = (client: Client) => client.connection.stream as Socket

function end(client: Client): Promise<void> {
  socketOf(client).ref()
  return client.end()
}
