export const DIRECTIVE_KIND = {
  CONTINUE: 'continue',
  RETRY: 'retry',
  PAUSE_UNTIL_SIGNAL: 'pause_until_signal',
  TERMINATE: 'terminate',
  FAIL: 'fail',
} as const

export type DirectiveKind = (typeof DIRECTIVE_KIND)[keyof typeof DIRECTIVE_KIND]

// What crosses the wire. A step's output travels beside its directive, not in it.

export interface ContinueDirective {
  kind: 'continue'
  stepName: string
  input?: unknown
  delayMs?: number
}

export interface RetryDirective {
  kind: 'retry'
  delayMs?: number
  reason?: string
}

export interface PauseUntilSignalDirective {
  kind: 'pause_until_signal'
  signal: { name: string; correlationId?: string }
  /** Set by `pauseUntilAll`: one signal is awaited for each distinct id. If there is none, `signal` is unused. */
  join?: string[]
  resumeStep?: string
  timeoutMs?: number
  timeoutStep?: string
}

export interface TerminateDirective {
  kind: 'terminate'
  reason?: string
}

export interface FailDirective {
  kind: 'fail'
  reason?: string
}

export type NextStepDirective =
  ContinueDirective | RetryDirective | PauseUntilSignalDirective | TerminateDirective | FailDirective

// What a step returns. The type parameters are what `defineStep` checks against its declarations.

export interface Goto<Target extends string = string, Payload = unknown> extends ContinueDirective {
  stepName: Target
  input: Payload
}

export interface Pause<
  ResumeStep extends string = string,
  Signal extends string = string,
  TimeoutStep extends string = string,
> extends PauseUntilSignalDirective {
  signal: { name: Signal; correlationId?: string }
  resumeStep?: ResumeStep
  timeoutStep?: TimeoutStep
  output?: unknown
}

export interface Terminate extends TerminateDirective {
  output?: unknown
}

export interface Fail extends FailDirective {
  output?: unknown
}

export type Retry = RetryDirective

/** Moves to `target`, whose input is `payload`. A `delayMs` is a durable sleep before it starts. */
export function goto<const Target extends string>(target: Target): Goto<Target, undefined>
export function goto<const Target extends string, const Payload>(
  target: Target,
  payload: Payload,
  options?: { delayMs?: number },
): Goto<Target, Payload>
export function goto(stepName: string, input?: unknown, options?: { delayMs?: number }): Goto {
  return { kind: 'continue', stepName, input, delayMs: options?.delayMs }
}

/** Completes the run with `output`. */
export function terminate(output?: unknown, options?: { reason?: string }): Terminate {
  return { kind: 'terminate', output, reason: options?.reason }
}

/** Fails the run at once, with no retry. */
export function fail(reason?: string, options?: { output?: unknown }): Fail {
  return { kind: 'fail', reason, output: options?.output }
}

/** Runs this step again, after `delayMs` or else its backoff. It uses up one of the step's attempts. */
export function retry(options?: { delayMs?: number; reason?: string }): Retry {
  return { kind: 'retry', delayMs: options?.delayMs, reason: options?.reason }
}

const isKind =
  <Kind extends DirectiveKind>(kind: Kind) =>
  (directive: NextStepDirective): directive is Extract<NextStepDirective, { kind: Kind }> =>
    directive.kind === kind

export const isContinue = isKind('continue')
export const isRetry = isKind('retry')
export const isPause = isKind('pause_until_signal')
export const isTerminate = isKind('terminate')
export const isFail = isKind('fail')
