import { AgentError, type ErrorSummary } from './agent-error.ts'

export class UnknownStepError extends AgentError {
  override name = 'UnknownStepError'
  override readonly code = 'UNKNOWN_STEP'
  readonly stepName: string

  constructor(stepName: string) {
    super(`The agent has no step named "${stepName}"`)
    this.stepName = stepName
  }
}

export class DisallowedTransitionError extends AgentError {
  override name = 'DisallowedTransitionError'
  override readonly code = 'DISALLOWED_TRANSITION'
  readonly stepName: string
  readonly directiveKind: string
  readonly target?: string

  constructor(stepName: string, directiveKind: string, target?: string) {
    const named = target === undefined ? '' : ` ("${target}")`
    super(`Step "${stepName}" returned ${directiveKind}${named}, which it does not declare`)
    this.stepName = stepName
    this.directiveKind = directiveKind
    this.target = target
  }
}

export class RetryLimitExceededError extends AgentError {
  override name = 'RetryLimitExceededError'
  override readonly code = 'RETRY_LIMIT_EXCEEDED'
  readonly stepName: string
  readonly attempts: number
  readonly maxAttempts: number

  constructor(stepName: string, attempts: number, maxAttempts: number, cause?: ErrorSummary) {
    const tries = attempts === 1 ? '1 attempt' : `${attempts} attempts`
    super(`Step "${stepName}" gave up after ${tries}${cause ? `: ${cause.message}` : ''}`, { cause })
    this.stepName = stepName
    this.attempts = attempts
    this.maxAttempts = maxAttempts
  }
}

export class StepLimitExceededError extends AgentError {
  override name = 'StepLimitExceededError'
  override readonly code = 'STEP_LIMIT_EXCEEDED'
  readonly stepName: string

  constructor(stepName: string, maxSteps: number) {
    super(`Stopped before "${stepName}" after ${maxSteps} steps. If this is no endless loop, raise maxSteps`)
    this.stepName = stepName
  }
}

export class AgentFailedByStepError extends AgentError {
  override name = 'AgentFailedByStepError'
  override readonly code = 'FAILED_BY_STEP'
  readonly stepName: string
  readonly reason?: string

  constructor(stepName: string, reason?: string) {
    super(`Step "${stepName}" failed the run${reason ? `: ${reason}` : ''}`)
    this.stepName = stepName
    this.reason = reason
  }
}

export class DispatchDeadlineExceededError extends AgentError {
  override name = 'DispatchDeadlineExceededError'
  override readonly code = 'DEADLINE_EXCEEDED'
  readonly stepName: string
  readonly deadlineAt: Date

  constructor(stepName: string, deadlineAt: Date) {
    super(`Step "${stepName}" was still running at its deadline, ${deadlineAt.toISOString()}`)
    this.stepName = stepName
    this.deadlineAt = deadlineAt
  }
}

export class PauseTimeoutError extends AgentError {
  override name = 'PauseTimeoutError'
  override readonly code = 'PAUSE_TIMEOUT'
  readonly signalName: string
  readonly pausedUntil: Date

  constructor(signalName: string, pausedUntil: Date) {
    super(`Signal "${signalName}" had not come by ${pausedUntil.toISOString()}`)
    this.signalName = signalName
    this.pausedUntil = pausedUntil
  }
}

export class StaleDispatchCompletionError extends AgentError {
  override name = 'StaleDispatchCompletionError'
  override readonly code = 'STALE_COMPLETION'
  readonly executionId: string
  readonly correlationId: string

  constructor(executionId: string, correlationId: string) {
    super(`Run ${executionId} is not waiting for attempt ${correlationId}`)
    this.executionId = executionId
    this.correlationId = correlationId
  }
}

export class NotResumableError extends AgentError {
  override name = 'NotResumableError'
  override readonly code = 'NOT_RESUMABLE'
  readonly executionId: string
  readonly status: string

  constructor(executionId: string, status: string) {
    super(`Run ${executionId} is ${status}, so it cannot be resumed`)
    this.executionId = executionId
    this.status = status
  }
}
