import { z } from 'zod/v4'

// The errors that skip retries. They are known by shape, never by class, because the runner and the
// agent may each carry a copy of this package, and the engine sees only JSON.

export const MAX_SHARED_SNAPSHOT_BYTES = 262_144

export const CTX_SHARED_QUOTA_CONTRACT = Object.freeze({
  version: 1,
  limitBytes: MAX_SHARED_SNAPSHOT_BYTES,
  serialization: 'JSON.stringify',
  encoding: 'utf8',
  errorCode: 'CTX_SHARED_SIZE_LIMIT_EXCEEDED',
} as const)

const contract = <const Code extends string>(errorCode: Code) =>
  Object.freeze({ version: 1, errorCode, retryable: false } as const)

export const CTX_SHARED_SERIALIZATION_ERROR_CONTRACT = contract('CTX_SHARED_SERIALIZATION_FAILED')
export const STEP_INPUT_VALIDATION_ERROR_CONTRACT = contract('STEP_INPUT_VALIDATION_FAILED')
export const NON_RETRYABLE_ERROR_CONTRACT = contract('STEP_FAILED_PERMANENTLY')

const common = {
  message: z.string(),
  version: z.int().positive(),
  retryable: z.literal(false),
  stack: z.string().optional(),
}
const stepName = z.string().min(1)
const phase = z.string().min(1)

export const ctxSharedSizeLimitExceededPayloadSchema = z
  .object({
    ...common,
    name: z.literal('CtxSharedSizeLimitExceededError'),
    code: z.literal(CTX_SHARED_QUOTA_CONTRACT.errorCode),
    stepName,
    phase,
    actualBytes: z.int().nonnegative(),
    limitBytes: z.int().positive(),
  })
  .refine((payload) => payload.actualBytes > payload.limitBytes)

export const ctxSharedSerializationErrorPayloadSchema = z.object({
  ...common,
  name: z.literal('CtxSharedSerializationError'),
  code: z.literal(CTX_SHARED_SERIALIZATION_ERROR_CONTRACT.errorCode),
  stepName,
  phase,
})

export const stepInputValidationErrorPayloadSchema = z.object({
  ...common,
  name: z.literal('StepInputValidationError'),
  code: z.literal(STEP_INPUT_VALIDATION_ERROR_CONTRACT.errorCode),
  stepName,
})

export const nonRetryableStepErrorPayloadSchema = z.union([
  ctxSharedSizeLimitExceededPayloadSchema,
  ctxSharedSerializationErrorPayloadSchema,
  stepInputValidationErrorPayloadSchema,
  z.object({ ...common, name: z.string(), code: z.literal(NON_RETRYABLE_ERROR_CONTRACT.errorCode) }),
])

export type CtxSharedSizeLimitExceededPayload = z.infer<typeof ctxSharedSizeLimitExceededPayloadSchema>
export type CtxSharedSerializationErrorPayload = z.infer<typeof ctxSharedSerializationErrorPayloadSchema>
export type StepInputValidationErrorPayload = z.infer<typeof stepInputValidationErrorPayloadSchema>
export type NonRetryableStepErrorPayload = z.infer<typeof nonRetryableStepErrorPayloadSchema>

const guard =
  <Payload>(schema: z.ZodType<Payload>) =>
  (value: unknown): value is Payload =>
    schema.safeParse(value).success

export const isCtxSharedSizeLimitExceededPayload = guard(ctxSharedSizeLimitExceededPayloadSchema)
export const isCtxSharedSerializationErrorPayload = guard(ctxSharedSerializationErrorPayloadSchema)
export const isStepInputValidationErrorPayload = guard(stepInputValidationErrorPayloadSchema)
export const isNonRetryableStepErrorPayload = guard(nonRetryableStepErrorPayloadSchema)

/** The payload with unknown keys removed, or `undefined` for an error that may be retried. */
export function parseNonRetryableStepErrorPayload(value: unknown): NonRetryableStepErrorPayload | undefined {
  return nonRetryableStepErrorPayloadSchema.safeParse(value).data
}
