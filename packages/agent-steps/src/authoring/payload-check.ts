import type { StepDefinition, StepDirective, Untyped } from './define-step.ts'
import type { Goto } from './directives.ts'

type DeepReadonly<T> = T extends object ? { readonly [Key in keyof T]: DeepReadonly<T[Key]> } : T

type AcceptedBy<Step> =
  Step extends StepDefinition<Untyped, Untyped, StepDirective, infer Accepts> ? Accepts : unknown

type ResultOf<Step> = Step extends { run(...args: never): Promise<infer Result> } ? Result : never

/** The targets whose schema would refuse the payload that `Result` sends them. */
type Refusing<Result, Steps> =
  Result extends Goto<infer Target extends keyof Steps & string, infer Payload>
    ? unknown extends Payload | AcceptedBy<Steps[Target]>
      ? never
      : Payload extends DeepReadonly<AcceptedBy<Steps[Target]>>
        ? never
        : Target
    : never

/** Turns a step whose `goto` payload does not fit its target into a compile error that names the target. */
export type PayloadCheck<Steps> = {
  [Name in keyof Steps]: [Refusing<ResultOf<Steps[Name]>, Steps>] extends [never]
    ? unknown
    : `its goto payload does not fit the inputSchema of ${Refusing<ResultOf<Steps[Name]>, Steps>}`
}
