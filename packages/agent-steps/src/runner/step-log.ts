import type { LogLevel, StepLogger } from '../authoring/context.ts'
import { summarizeError } from '../errors/agent-error.ts'
import { utf8Length } from '../json.ts'
import { MAX_LOG_BYTES, MAX_LOG_ENTRIES, type StepLogEntry } from './completion.ts'

/** Room for the line that says how many were dropped. */
const NOTICE_BYTES = 256

/** Collects one attempt's log within the limits of a completion. Logging never throws. */
export class StepLog implements StepLogger {
  readonly #entries: StepLogEntry[] = []
  #bytes = NOTICE_BYTES
  #dropped = 0

  readonly debug = this.#writer('debug')
  readonly info = this.#writer('info')
  readonly warn = this.#writer('warn')
  readonly error = this.#writer('error')

  entries(): StepLogEntry[] {
    if (this.#dropped === 0) return [...this.#entries]
    const msg = `Log limit reached; lines dropped: ${this.#dropped}`
    return [...this.#entries, { ts: new Date().toISOString(), level: 'warn', msg }]
  }

  #writer(level: LogLevel): StepLogger[LogLevel] {
    return (message, meta) => {
      const json = encodeEntry({ ts: new Date().toISOString(), level, msg: String(message), meta })
      const bytes = this.#bytes + utf8Length(json) + 1
      if (bytes > MAX_LOG_BYTES || this.#entries.length >= MAX_LOG_ENTRIES - 1) {
        this.#dropped++
        return
      }
      this.#bytes = bytes
      this.#entries.push(JSON.parse(json))
    }
  }
}

function encodeEntry(entry: StepLogEntry): string {
  try {
    return JSON.stringify(entry, (_, value) => (value instanceof Error ? summarizeError(value) : value))
  } catch {
    return JSON.stringify({ ...entry, meta: '(cannot be stored as JSON)' })
  }
}
