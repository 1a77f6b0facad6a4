import { inspect } from 'node:util'
import { isRecord, type JsonValue, type StageEnded, toErrorInfo } from '@greenroom/studio-types'
import { parse, stringify } from 'devalue'
import { AgentError, ValidationError } from '../errors.ts'

export type StoredValue = Pick<StageEnded, 'output' | 'notJson' | 'encoded' | 'lost'>

/** Stands for an output that could not be stored. It is an error only once a stage needs it. */
export class LostValue extends AgentError {
  constructor({ node, notJson = 'it is not plain data' }: StageEnded) {
    super(
      'LostValueError',
      'value_lost',
      `The run cannot go on from "${node.label}", whose output was not stored: ${notJson}. Replay it instead.`,
    )
  }
}

export function needed(value: unknown): unknown {
  if (value instanceof LostValue) throw value
  return value
}

/** By itself `devalue` gives a Buffer back as a Uint8Array. The list keeps an empty one from being passed over. */
const reducers = { Buffer: (value: unknown) => Buffer.isBuffer(value) && [value.toString('base64')] }
const revivers = { Buffer: ([base64]: [string]) => Buffer.from(base64, 'base64') }

/** A copy that later stages cannot change, and that gives the same value back where that is possible. */
export function storeValue(value: unknown): StoredValue {
  if (value === undefined) return {}
  let stored: StoredValue
  try {
    const copier = new JsonCopier({ abridgesBuffers: true })
    stored = { output: copier.copy(value) }
    if (copier.isExact) return stored
  } catch (error) {
    stored = { output: inspect(value, { depth: 4 }), notJson: toErrorInfo(error).message }
  }
  try {
    return { ...stored, encoded: stringify(value, reducers) }
  } catch {
    return { ...stored, lost: true }
  }
}

export function restoreValue(end: StageEnded): unknown {
  if (end.lost) return new LostValue(end)
  return end.encoded === undefined ? structuredClone(end.output) : parse(end.encoded, revivers)
}

/** As `JSON.stringify` would give it, but throws where that would silently lose data, as with a Map. */
export function requireJson(value: unknown, subject: string): JsonValue {
  try {
    return new JsonCopier().copy(value)
  } catch (error) {
    throw new ValidationError(`${subject} is not JSON: ${toErrorInfo(error).message}.`)
  }
}

/** What an agent or an extractor is sent. */
export function promptText(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value)
  const describesItself =
    !Array.isArray(value) &&
    !('toJSON' in value) &&
    !isPlain(value) &&
    value.toString !== Object.prototype.toString
  if (describesItself) return String(value)
  const json = requireJson(value, 'The prompt')
  return typeof json === 'string' ? json : JSON.stringify(json)
}

function isPlain(value: unknown): value is Record<string, unknown> {
  if (!isRecord(value)) return false
  const prototype = Object.getPrototypeOf(value)
  return prototype === null || Object.getPrototypeOf(prototype) === null
}

class JsonCopier {
  /** Whether the copy equals the value, which it does not for a Date. */
  isExact = true
  readonly #keys: (string | number)[] = []
  readonly #holders: object[] = []
  readonly #abridgesBuffers: boolean

  /** An abridged Buffer shows its first bytes, where its `toJSON` would list them all as numbers. */
  constructor({ abridgesBuffers = false } = {}) {
    this.#abridgesBuffers = abridgesBuffers
  }

  copy(value: unknown): JsonValue {
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value
    if (Object.is(value, -0)) return this.#inexact(0)
    if (typeof value === 'number') return Number.isFinite(value) ? value : this.#refuse(String(value))
    if (value === undefined) return this.#inexact(null)
    if (typeof value !== 'object') return this.#refuse(`a ${typeof value}`)
    if (this.#holders.includes(value)) return this.#refuse('a circular reference')
    this.#holders.push(value)
    const copy = this.#copyObject(value)
    this.#holders.pop()
    return copy
  }

  #copyObject(value: object): JsonValue {
    if (this.#abridgesBuffers && Buffer.isBuffer(value)) return this.#inexact(inspect(value))
    if ('toJSON' in value && typeof value.toJSON === 'function') return this.#inexact(value.toJSON())
    if (Array.isArray(value)) return Array.from(value, (item, index) => this.#copyAt(index, item))
    if (!isPlain(value)) return this.#refuse(`an instance of ${value.constructor?.name}`)
    const present = Object.entries(value).filter(([, field]) => field !== undefined)
    return Object.fromEntries(present.map(([key, field]) => [key, this.#copyAt(key, field)]))
  }

  #copyAt(key: string | number, value: unknown): JsonValue {
    this.#keys.push(key)
    const copy = this.copy(value)
    this.#keys.pop()
    return copy
  }

  #inexact(standIn: unknown): JsonValue {
    this.isExact = false
    return this.copy(standIn)
  }

  #refuse(what: string): never {
    throw new TypeError(`${this.#keys.join('.') || 'it'} is ${what}`)
  }
}
