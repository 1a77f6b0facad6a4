import type { QuestionHandler, ToolContext } from '@greenroom/agent-core'
import type {
  ApprovalDecision,
  EvalCaseResult,
  EvalReport,
  EvalRunInfo,
  EvalSummary,
  JsonObject,
  JsonValue,
  RecordedCall,
  StudioToolApproval,
  Usage,
} from '@greenroom/studio-types'
import type { EvalMetric } from './metrics/metric.ts'
import type { EvalTarget } from './run/target.ts'

/** A tool's name, or its name and some of its arguments. */
export type ExpectedCall = string | { name: string; args?: JsonObject }

/** By tool name, the result to give, or a function that runs in place of the tool. */
export type ToolMocks = Record<
  string,
  JsonValue | { run(args: unknown, context: ToolContext & { case: EvalCase }): unknown }['run']
>

type Decision = boolean | ApprovalDecision

/** One decision for every gated call, one for each tool by name, or a function that decides. */
export type Approvals =
  | boolean
  | Record<string, boolean>
  | ((approval: StudioToolApproval, testCase: EvalCase) => Decision | PromiseLike<Decision>)

export interface EvalCase<Input = unknown, Expected = unknown> {
  /** What a comparison matches cases by. Defaults to a hash of the input. */
  id?: string
  input: Input
  expected?: Expected
  expectedTools?: ExpectedCall[]
  context?: string[]
  retrievalContext?: string[]
  metadata?: JsonObject
  /** Laid over the suite's. */
  mocks?: ToolMocks
  /** Results by tool and arguments, for tools with no mock. With these no tool runs: any other call fails. */
  toolResults?: RecordedCall[]
  /** In place of the suite's. */
  approvals?: Approvals
}

export interface EvalReporter {
  onRunStart?(event: { suiteName: string; run: EvalRunInfo; caseCount: number }): unknown
  /** Called as each case finishes. `summary` does not count this case yet. */
  report(event: {
    suiteName: string
    run: EvalRunInfo
    result: EvalCaseResult
    summary: EvalSummary
  }): unknown
  onRunEnd?(report: EvalReport): unknown
}

export interface EvalSuite<Input = unknown, Output = unknown, Expected = unknown> {
  name: string
  /** Its address in Studio. Defaults to the name. */
  id?: string
  description?: string
  metadata?: JsonObject
  cases: readonly EvalCase<Input, Expected>[]
  target: EvalTarget<Input, Output, Expected>
  metrics: readonly EvalMetric<NoInfer<Input>, NoInfer<Output>, NoInfer<Expected>>[]
  /** How many trials run at a time. Defaults to 1. */
  concurrency?: number
  /** How many times each case runs. Defaults to 1. */
  trials?: number
  /** How many trials must pass for the case to pass. Defaults to all of them. */
  minPasses?: number
  /** For the target, and again for each metric. Defaults to five minutes. */
  timeoutMs?: number
  mocks?: ToolMocks
  /** A gated call that this does not decide is refused. */
  approvals?: Approvals
  /** Answers `ask_question`. Without it, a case that asks is invalid. */
  questions?: QuestionHandler
  run?: Pick<EvalRunInfo, 'datasetName' | 'datasetVersion' | 'metadata'>
  reporters?: readonly EvalReporter[]
  /** By default a reporter's error is listed in the result, and the run goes on. */
  failOnReporterError?: boolean
  /** For a function that calls a model by itself: the tokens that it used. */
  targetUsage?(result: { case: EvalCase<Input, Expected>; output: Output }): Usage | undefined
  cost?: { currency: string; calculate(spent: { kind: 'target' | 'evaluation'; usage: Usage }): number }
}

export type RunEvalSuiteOptions<Input = unknown, Output = unknown, Expected = unknown> = EvalSuite<
  Input,
  Output,
  Expected
>

/** Infers the types that flow from the cases through the target to the metrics. */
export function defineEvalSuite<Input, Output, Expected>(
  suite: EvalSuite<Input, Output, Expected>,
): EvalSuite<Input, Output, Expected> {
  return suite
}
