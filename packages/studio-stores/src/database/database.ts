import { StudioError } from '@greenroom/studio-types/views'
import { migrate } from '../migrations/migrate.ts'
import { Batcher } from './batcher.ts'
import type { Awaitable, Connection, Dialect, Driver } from './dialect.ts'
import { withRetries } from './retry.ts'
import type { Statement } from './statement.ts'
import type { Job } from './transaction.ts'

/** What every store is given: reads, and writes that share a transaction. It opens on first use. */
export class Database {
  readonly dialect: Dialect
  /** Called as each write is queued. */
  onWrite: (() => void) | undefined
  readonly #driver: Driver
  readonly #batcher: Batcher
  #ready: Promise<void> | undefined
  #closed: Promise<void> | undefined

  constructor(driver: Driver) {
    this.dialect = driver.dialect
    this.#driver = driver
    this.#batcher = new Batcher(driver, () => this.#open())
  }

  ready(): Promise<void> {
    return this.#closed ? Promise.reject(closedError()) : this.#open()
  }

  all<Args, Row>(statement: Statement<Args, Row>, args: NoInfer<Args>): Promise<Row[]> {
    const { sql, bind } = statement.compile(this.dialect)
    return this.read((connection) => connection.all<Row>(sql, bind(args)))
  }

  async read<Result>(work: (connection: Connection) => Awaitable<Result>): Promise<Result> {
    await this.ready()
    return withRetries(this.#driver, work)
  }

  /** Resolves once the job is durable. If it throws, nothing of it is kept, and no other job suffers. */
  write<Result>(job: Job<Result>): Promise<Result> {
    if (this.#closed) return Promise.reject(closedError())
    this.onWrite?.()
    return this.#batcher.add(job)
  }

  noteStreaming(): void {
    this.#driver.noteStreaming?.()
  }

  close(): Promise<void> {
    this.#closed ??= Promise.allSettled([this.#ready, this.#batcher.idle()]).then(() => this.#driver.close())
    return this.#closed
  }

  /** A failure is not remembered: the database may be back by the next call. */
  #open(): Promise<void> {
    this.#ready ??= withRetries(this.#driver, (connection) => migrate(connection, this.#driver)).catch(
      (error: unknown) => {
        this.#ready = undefined
        throw error
      },
    )
    return this.#ready
  }
}

function closedError(): StudioError {
  return new StudioError('internal_error', 'The stores are closed.')
}
