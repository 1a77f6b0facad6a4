import type { Static } from 'typebox'
import * as Type from 'typebox'
import { OptionalJson, OptionalString, oneOf } from '../json.ts'

export const StudioErrorCode = oneOf(
  'bad_request',
  'unauthorized',
  'forbidden',
  'not_found',
  'conflict',
  'payload_too_large',
  'quota_exceeded',
  'internal_error',
  'unsupported_capability',
  'unavailable',
)
export type StudioErrorCode = Static<typeof StudioErrorCode>

export const StudioErrorResponse = Type.Object({
  error: Type.Object({ code: StudioErrorCode, message: Type.String(), details: OptionalJson }),
})
export type StudioErrorResponse = Static<typeof StudioErrorResponse>

export const ErrorInfo = Type.Object({ name: Type.String(), code: OptionalString, message: Type.String() })
export type ErrorInfo = Static<typeof ErrorInfo>
