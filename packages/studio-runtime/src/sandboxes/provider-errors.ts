import {
  isStudioError,
  StudioError,
  type StudioErrorCode,
  toErrorInfo,
  type Validator,
} from '@greenroom/studio-types'

/** By an error's name or, for a provider built on `node:fs`, its code. */
const CODES = new Map<string | undefined, StudioErrorCode>([
  ['SandboxPathError', 'bad_request'],
  ['SandboxNotFoundError', 'not_found'],
  ['SandboxSessionDestroyedError', 'conflict'],
  ['SandboxFileSizeError', 'payload_too_large'],
  ['ENOENT', 'not_found'],
  ['ENOTDIR', 'bad_request'],
])

export function toStudioError(error: unknown): StudioError {
  if (isStudioError(error)) return error
  const { name, code, message } = toErrorInfo(error)
  const known = CODES.get(name) ?? CODES.get(code)
  if (known) return new StudioError(known, message)
  return new StudioError('internal_error', `The sandbox's provider failed: ${message}`, { name, message })
}

/** A provider is anyone's code, so what it returns is checked before it is sent on. */
export function expectValid<T>(validate: Validator, result: T): T {
  const problem = validate(result)
  if (problem) throw new TypeError(`Its result is malformed: ${problem}`)
  return result
}
