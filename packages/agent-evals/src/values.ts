import { inspect } from 'node:util'
import { isRecord, type JsonValue } from '@greenroom/studio-types'

const isOpaque = (value: unknown): boolean =>
  typeof value === 'bigint' ||
  value instanceof RegExp ||
  value instanceof Map ||
  value instanceof Set ||
  (typeof value === 'number' && !Number.isFinite(value))

const describe = (value: unknown): string =>
  inspect(value, { depth: 8, maxArrayLength: null, maxStringLength: null })

/** A value as a result keeps it. What JSON cannot hold is described in words, and never fails a case. */
export function toPlain(value: unknown): JsonValue {
  if (typeof value === 'string') return value
  try {
    return JSON.parse(JSON.stringify(value, (_, part) => (isOpaque(part) ? describe(part) : part)) ?? 'null')
  } catch {
    return describe(value)
  }
}

export function toText(value: unknown): string {
  const plain = toPlain(value ?? '')
  return typeof plain === 'string' ? plain : JSON.stringify(plain)
}

/** What `prompt()` or `send()` gives, and not just any object that has an `output`. */
function isAgentResponse(value: unknown): value is { output: string; object?: unknown } {
  if (!isRecord(value) || typeof value.output !== 'string') return false
  const isSent = ['runId', 'usage', 'messages', 'trace'].every((key) => key in value)
  return isSent || Object.keys(value).every((key) => key === 'output' || key === 'object')
}

/** Of an agent's response, its parsed object or else its text. Any other output is its own answer. */
export function answerOf(output: unknown): unknown {
  return isAgentResponse(output) ? (output.object ?? output.output) : output
}

/** Text that holds JSON gives its value, and anything else gives itself. */
export function readJson(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value
  } catch {
    return value
  }
}
