import { StudioError } from '@greenroom/studio-types/views'
import type { Database } from '../database/database.ts'
import { hasBacklog, indexBatch } from './index-rows.ts'
import { wordsOf } from './words.ts'

const FIRST_WAIT_MS = 1000
const REST_MS = 250
const MAX_QUERY_WORDS = 64

/**
 * Keeps indexing off the path of a run. While writes go on, it takes a few rows at a time; when they
 * stop, the rest. A search first catches up, so it finds all that was committed before it.
 */
export class Search {
  readonly #db: Database
  #timer: NodeJS.Timeout | undefined
  #writes = 0

  constructor(db: Database) {
    this.#db = db
    db.onWrite = () => {
      this.#writes++
      this.#schedule(FIRST_WAIT_MS)
    }
  }

  /** The query for what a person typed: nothing if that is blank, and empty if nothing can match it. */
  async prepare(text: string | undefined): Promise<string | undefined> {
    if (!text?.trim()) return undefined
    const words = wordsOf(text)
    if (words.length > MAX_QUERY_WORDS)
      throw new StudioError('bad_request', `q must have at most ${MAX_QUERY_WORDS} words.`)
    let behind = await hasBacklog(this.#db, 'search')
    while (behind) behind = await this.#db.write((tx) => indexBatch(tx, 'search'))
    return this.#db.read((connection) => this.#db.dialect.search.query(words, connection))
  }

  stop(): void {
    clearTimeout(this.#timer)
  }

  #schedule(delay: number): void {
    if (this.#timer) return
    const writes = this.#writes
    this.#timer = setTimeout(() => void this.#indexSome(writes), delay).unref()
  }

  async #indexSome(writesBefore: number): Promise<void> {
    const scope = this.#writes > writesBefore ? 'busy' : 'idle'
    let more = false
    try {
      if (await hasBacklog(this.#db, scope)) more = await this.#db.write((tx) => indexBatch(tx, scope))
    } catch {
      // The rows keep their flag. The next write or search tries again, and reports what is wrong.
    }
    this.#timer = undefined
    if (more) this.#schedule(scope === 'busy' ? REST_MS : 10)
    // A write that came while the timer was set has scheduled nothing.
    else if (this.#writes > writesBefore) this.#schedule(FIRST_WAIT_MS)
  }
}
