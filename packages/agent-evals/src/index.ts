export type {
  EvalCaseResult,
  EvalComparison,
  EvalReport,
  EvalRow,
  EvalScore,
  EvalSuiteResult,
} from '@greenroom/studio-types'
export { CaseFileError } from './cases/fields.ts'
export { type LoadCasesOptions, loadCases } from './cases/load-cases.ts'
export type { MetricOptions, Selector } from './metrics/built-in.ts'
export { jsonCorrectness, requiredFields } from './metrics/json.ts'
export * from './metrics/judged.ts'
export {
  defineMetric,
  type EvalMetric,
  EvalOutcome,
  type MetricContext,
  type ToolCallRecord,
} from './metrics/metric.ts'
export * from './metrics/similarity.ts'
export * from './metrics/text.ts'
export * from './metrics/tool-use.ts'
export { compareRows } from './results/compare.ts'
export { toRow } from './results/row.ts'
// For hosts of eval runs, such as Studio's runtime.
export { addResult, emptySummary } from './results/summary.ts'
export type { EvalHost } from './run/host.ts'
export { type EvalPlan, isEvalSuite, planSuite } from './run/plan.ts'
export { runPlan } from './run/run-plan.ts'
export {
  type AgentOutput,
  agentEvalTarget,
  describeTarget,
  type EvalTarget,
  type StepAgent,
  type TargetContext,
} from './run/target.ts'
export * from './run-eval-suite.ts'
export * from './suite.ts'
export { toPlain } from './values.ts'
