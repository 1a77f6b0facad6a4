import type { ErrorInfo, StudioErrorCode } from './http/error-response.ts'
import type { JsonValue } from './json.ts'

export const errorStatus: Record<StudioErrorCode, number> = {
  bad_request: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  payload_too_large: 413,
  quota_exceeded: 429,
  internal_error: 500,
  unsupported_capability: 501,
  unavailable: 503,
}

const marker = Symbol.for('greenroom.error')

/** A failure whose message is written for the caller. Its code decides the HTTP status. */
export class StudioError extends Error {
  override readonly name: string = 'StudioError'
  readonly code: StudioErrorCode
  readonly details?: JsonValue

  constructor(code: StudioErrorCode, message: string, details?: JsonValue) {
    super(message)
    this.code = code
    this.details = details
    Object.defineProperty(this, marker, { value: true })
  }
}

/** Unlike `instanceof`, this holds across copies of the package. */
export function isStudioError(error: unknown, code?: StudioErrorCode): error is StudioError {
  return error instanceof Error && marker in error && (!code || ('code' in error && error.code === code))
}

export function notFound(what: string, id: string): StudioError {
  return new StudioError('not_found', `There is no ${what} ${JSON.stringify(id)}.`)
}

export function unsupported(capability: string, message: string, operation?: string): StudioError {
  return new StudioError('unsupported_capability', message, { capability, operation })
}

const MAX_MESSAGE_LENGTH = 8000

/** All that is ever stored or sent of an error: other properties can hold headers, keys or cycles. */
export function toErrorInfo(error: unknown): ErrorInfo {
  if (typeof error !== 'object' || error === null) return { name: 'Error', message: String(error) }
  const field = (key: string): string | undefined => {
    const value: unknown = Reflect.get(error, key)
    return typeof value === 'string' && value ? value.slice(0, MAX_MESSAGE_LENGTH) : undefined
  }
  const name = field('name') ?? 'Error'
  const code = field('code')
  return {
    name,
    ...(code && { code }),
    message: field('message') ?? field('error') ?? `${name} with no message`,
  }
}
