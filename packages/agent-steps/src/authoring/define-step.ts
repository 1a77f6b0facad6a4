import type { ZodType } from 'zod/v4'
import type { RetryPolicy } from '../manifest/manifest.ts'
import type { AgentExecutionContext } from './context.ts'
import type { Fail, Goto, Pause, Retry, Terminate } from './directives.ts'

// biome-ignore lint/suspicious/noExplicitAny: a step with no schema and no annotation may read its input freely
export type Untyped = any

export interface PauseDeclaration {
  signal: string
  resumeStep: string
  /** Where the run goes when the pause times out. */
  timeoutStep?: string
}

/** The directives that a step's declarations permit. */
export type Allowed<
  Next extends readonly string[],
  Term extends boolean,
  CanFail extends boolean,
  PauseTo extends string = never,
  Signal extends string = string,
  TimeoutTo extends string = never,
> =
  | Retry
  | ([Next[number]] extends [never] ? never : Goto<Next[number]>)
  | (Term extends true ? Terminate : never)
  | (CanFail extends true ? Fail : never)
  | ([PauseTo] extends [never] ? never : Pause<PauseTo, Signal, TimeoutTo>)

type Declared<
  Next extends readonly string[],
  Term extends boolean,
  CanFail extends boolean,
  Wait extends PauseDeclaration,
> = Allowed<
  Next,
  Term,
  CanFail,
  Wait['resumeStep'],
  Wait['signal'],
  Wait extends { timeoutStep: infer Step extends string } ? Step : never
>

export type StepDirective = Goto | Terminate | Fail | Pause | Retry

interface StepOptions<Input, Shared extends object, Result, Accepts> {
  /** Must equal the step's key in `steps`. */
  name: string
  description?: string
  /** For display only. */
  capabilities?: readonly string[]
  inputSchema?: ZodType<Input, Accepts>
  /** The deadline of one attempt. Defaults to 15 minutes. */
  timeoutMs?: number
  retry?: RetryPolicy
  run(input: Input, ctx: AgentExecutionContext<Shared>): Promise<Result>
}

export interface StepDefinition<
  Input = Untyped,
  Shared extends object = Untyped,
  Result extends StepDirective = StepDirective,
  Accepts = unknown,
> extends StepOptions<Input, Shared, Result, Accepts> {
  next: readonly string[]
  terminal: boolean
  canFail: boolean
  pause?: PauseDeclaration
}

/** Declares a step. `run` may return only the transitions that are declared beside it. */
export function defineStep<
  Input = Untyped,
  Shared extends object = Record<string, unknown>,
  const Next extends readonly string[] = [],
  const Term extends boolean = false,
  const CanFail extends boolean = false,
  const Wait extends PauseDeclaration = never,
  Result extends Declared<Next, Term, CanFail, Wait> = Declared<Next, Term, CanFail, Wait>,
  Accepts = unknown,
>(
  step: StepOptions<Input, Shared, Result, Accepts> & {
    /** The steps that `goto` may name. */
    next?: Next
    /** Permits `terminate`. */
    terminal?: Term
    /** Permits `fail`. */
    canFail?: CanFail
    /** Permits `pauseUntilSignal` and `pauseUntilAll`. */
    pause?: Wait
  },
): StepDefinition<Input, Shared, Result, Accepts> {
  return { ...step, next: step.next ?? [], terminal: step.terminal ?? false, canFail: step.canFail ?? false }
}
