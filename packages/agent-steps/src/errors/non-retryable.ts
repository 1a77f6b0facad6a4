import { AgentError } from './agent-error.ts'
import {
  CTX_SHARED_QUOTA_CONTRACT,
  CTX_SHARED_SERIALIZATION_ERROR_CONTRACT,
  type CtxSharedSerializationErrorPayload,
  type CtxSharedSizeLimitExceededPayload,
  ctxSharedSerializationErrorPayloadSchema,
  ctxSharedSizeLimitExceededPayloadSchema,
  MAX_SHARED_SNAPSHOT_BYTES,
  NON_RETRYABLE_ERROR_CONTRACT,
  STEP_INPUT_VALIDATION_ERROR_CONTRACT,
} from './payloads.ts'

/** Throw it from a step when trying again cannot help. The run fails at once. */
export class NonRetryableError extends AgentError {
  override name = 'NonRetryableError'
  override readonly code: string = NON_RETRYABLE_ERROR_CONTRACT.errorCode
  readonly version = 1
  readonly retryable = false
}

export interface InputIssue {
  path: readonly PropertyKey[]
  message: string
}

export class StepInputValidationError extends NonRetryableError {
  override name = 'StepInputValidationError'
  override readonly code = STEP_INPUT_VALIDATION_ERROR_CONTRACT.errorCode
  readonly stepName: string
  readonly issues: readonly InputIssue[]

  constructor(stepName: string, issues: readonly InputIssue[]) {
    super(`The input does not fit step "${stepName}": ${describeIssues(issues)}`)
    this.stepName = stepName
    this.issues = issues
  }
}

const ISSUES_SHOWN = 5

export function describeIssues(issues: readonly InputIssue[]): string {
  const shown = issues
    .slice(0, ISSUES_SHOWN)
    .map(({ path, message }) => (path.length ? `${path.map(String).join('.')}: ${message}` : message))
  if (issues.length > ISSUES_SHOWN) shown.push(`and ${issues.length - ISSUES_SHOWN} more`)
  return shown.join('; ')
}

export type CtxSharedSizeLimitPhase = 'ctx_shared_set' | 'step_completion'
export type CtxSharedSerializationPhase = CtxSharedSizeLimitPhase

export interface CtxSharedSerializationErrorOptions {
  stepName: string
  phase: CtxSharedSerializationPhase
  stack?: string
}

export interface CtxSharedSizeLimitExceededErrorOptions extends CtxSharedSerializationErrorOptions {
  actualBytes: number
}

abstract class CtxSharedError extends NonRetryableError {
  readonly stepName: string
  readonly phase: CtxSharedSizeLimitPhase

  constructor(problem: string, { stepName, phase, stack }: CtxSharedSerializationErrorOptions) {
    super(`ctx.shared in step "${stepName}" ${problem}`)
    this.stepName = stepName
    this.phase = phase
    if (stack !== undefined) this.stack = stack
  }
}

export class CtxSharedSizeLimitExceededError extends CtxSharedError {
  override name = 'CtxSharedSizeLimitExceededError'
  override readonly code = CTX_SHARED_QUOTA_CONTRACT.errorCode
  readonly limitBytes = MAX_SHARED_SNAPSHOT_BYTES
  readonly actualBytes: number

  constructor(options: CtxSharedSizeLimitExceededErrorOptions) {
    super(
      `would hold ${options.actualBytes} bytes, over the limit of ${MAX_SHARED_SNAPSHOT_BYTES}. ` +
        'Store large values elsewhere and keep their ids here',
      options,
    )
    this.actualBytes = options.actualBytes
  }

  toJSON(): CtxSharedSizeLimitExceededPayload {
    return ctxSharedSizeLimitExceededPayloadSchema.parse(this)
  }
}

/** It never repeats the JSON error, whose text can quote the state. */
export class CtxSharedSerializationError extends CtxSharedError {
  override name = 'CtxSharedSerializationError'
  override readonly code = CTX_SHARED_SERIALIZATION_ERROR_CONTRACT.errorCode

  constructor(options: CtxSharedSerializationErrorOptions) {
    super('cannot be stored as JSON. Look for a cycle, a BigInt or a toJSON method that fails', options)
  }

  toJSON(): CtxSharedSerializationErrorPayload {
    return ctxSharedSerializationErrorPayloadSchema.parse(this)
  }
}
