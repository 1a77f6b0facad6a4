import { toErrorInfo } from '@greenroom/studio-types/views'
import type { PoolClient, QueryConfig, QueryResult } from 'pg'
import type { Connection } from '../database/dialect.ts'

/** A server that has vanished without a word is noticed after this long. */
const ANSWER_MS = 60_000
/** The transaction has failed already, and so could not prepare a statement either. */
const AFTER_A_FAILURE = ['25P02', '26000']
/** Advisory locks belong to the whole database, which other schemas may share. */
const LOCK_KEY = "hashtextextended(current_setting('search_path') || 'greenroom:' || $1, 0)"

export class ConnectionLost extends Error {
  constructor(cause: unknown) {
    const { message, code } = toErrorInfo(cause)
    super(cause instanceof AggregateError ? code : message)
  }
}

export class PostgresConnection implements Connection {
  readonly isPipelined = true
  lost = false
  readonly #client: PoolClient
  /** The names of prepared statements, by their text. */
  readonly #names = new Map<string, string>()
  /** What has spoiled the transaction, for the statements that were sent behind it. */
  #failure: unknown

  constructor(client: PoolClient) {
    this.#client = client
    // Without a listener, a connection that drops between two queries would end the process.
    client.on('error', () => {
      this.lost = true
    })
  }

  async all<Row>(sql: string, values: unknown[]): Promise<Row[]> {
    return (await this.#query(sql, values, ANSWER_MS)).rows
  }

  async run(sql: string, values: unknown[]): Promise<number> {
    return (await this.#query(sql, values, ANSWER_MS)).rowCount ?? 0
  }

  async exec(script: string): Promise<void> {
    await this.#query(script, [])
  }

  async lock(name: string): Promise<void> {
    await this.run(`select pg_advisory_xact_lock(${LOCK_KEY})`, [name])
  }

  async tryLock(name: string): Promise<boolean> {
    return (await this.run(`select where pg_try_advisory_xact_lock(${LOCK_KEY})`, [name])) > 0
  }

  limitLockWait(ms: number): Promise<void> {
    return this.exec(`set local lock_timeout = ${ms}`)
  }

  /** Of a script, gives the last result. */
  async #query(text: string, values: unknown[], query_timeout?: number): Promise<QueryResult> {
    if (values.length > 0 && !this.#names.has(text)) this.#names.set(text, `s${this.#names.size}`)
    const query: QueryConfig & { query_timeout?: number } = {
      text,
      name: this.#names.get(text),
      values: values.map(toParameter),
      query_timeout,
    }
    this.#sendWithThisTick()
    try {
      const result = await this.#client.query(query)
      return Array.isArray(result) ? result.at(-1) : result
    } catch (error) {
      const code = codeOf(error)
      this.lost ||= this.#client.connection.stream.destroyed || /^(08|57P|25P03|E[A-Z]+$)/.test(code)
      if (this.lost) {
        // Or the statements behind this one would wait for a close that the network may never deliver.
        this.#client.connection.stream.destroy()
        throw new ConnectionLost(error)
      }
      if (!AFTER_A_FAILURE.includes(code)) this.#failure = error
      throw this.#failure ?? error
    }
  }

  /** The statements of a tick share one write to the socket. */
  #sendWithThisTick(): void {
    const { stream } = this.#client.connection
    if (stream.writableCorked) return
    stream.cork()
    process.nextTick(() => stream.uncork())
  }
}

/** `text` refuses U+0000. JSON has escaped it already, so this touches only ids and filters. */
function toParameter(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(toParameter)
  return typeof value === 'string' ? value.replaceAll('\0', '\ufffd') : value
}

export function codeOf(error: unknown): string {
  return toErrorInfo(error).code ?? ''
}
