import {
  CtxSharedSerializationError,
  type CtxSharedSerializationErrorOptions,
  CtxSharedSizeLimitExceededError,
} from '../errors/non-retryable.ts'
import { MAX_SHARED_SNAPSHOT_BYTES } from '../errors/payloads.ts'
import { exceedsBytes, utf8Length } from '../json.ts'

export interface CtxSharedSizeViolation {
  actualBytes: number
  limitBytes: number
}

function stringify(snapshot: object): string {
  const json: string | undefined = JSON.stringify(snapshot)
  // A key named `toJSON` can turn the whole snapshot into something else.
  if (!json?.startsWith('{')) throw new TypeError('The snapshot does not serialize to a JSON object')
  return json
}

/** The UTF-8 length of the snapshot's compact JSON. Errors of `JSON.stringify` pass through. */
export function measureCtxSharedSnapshotBytes(snapshot: object): number {
  return utf8Length(stringify(snapshot))
}

export function findCtxSharedSizeViolation(snapshot: object): CtxSharedSizeViolation | undefined {
  const actualBytes = measureCtxSharedSnapshotBytes(snapshot)
  const limitBytes = MAX_SHARED_SNAPSHOT_BYTES
  return actualBytes > limitBytes ? { actualBytes, limitBytes } : undefined
}

/** The snapshot's JSON. Throws one of the two coded errors if it breaks the contract. */
export function encodeShared(snapshot: object, where: CtxSharedSerializationErrorOptions): string {
  let json: string
  try {
    json = stringify(snapshot)
  } catch {
    throw new CtxSharedSerializationError(where)
  }
  if (exceedsBytes(json, MAX_SHARED_SNAPSHOT_BYTES)) {
    throw new CtxSharedSizeLimitExceededError({ ...where, actualBytes: utf8Length(json) })
  }
  return json
}
