const encoder = new TextEncoder()

export const utf8Length = (text: string): number => encoder.encode(text).length

/** A UTF-16 unit takes at most three bytes, so most texts need no encoding to be cleared. */
export const exceedsBytes = (text: string, limit: number): boolean =>
  text.length * 3 > limit && utf8Length(text) > limit

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** A private copy of data that is already JSON. */
export const copyJson = <T>(value: T): T =>
  typeof value === 'object' && value !== null ? JSON.parse(JSON.stringify(value)) : value

/** Looks up a name that came from outside, so that `toString` finds nothing. */
export const ownValue = <T>(record: Readonly<Record<string, T>>, key: string): T | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined

/** The most that a run's input, a step's output or a signal's payload may hold, as UTF-8 JSON. */
export const MAX_PAYLOAD_BYTES = 1_048_576

/** Returns `value` as it will be after storage, or throws the error that `refuse` makes of the reason. */
export function toPayload(value: unknown, refuse: (reason: string) => Error): unknown {
  let json: string | undefined
  try {
    json = JSON.stringify(value)
  } catch (error) {
    throw refuse(`cannot be stored as JSON: ${error instanceof Error ? error.message : String(error)}`)
  }
  if (json === undefined) return undefined
  if (exceedsBytes(json, MAX_PAYLOAD_BYTES)) {
    throw refuse(`is ${utf8Length(json)} bytes of JSON, over the limit of ${MAX_PAYLOAD_BYTES}`)
  }
  return JSON.parse(json)
}
