import type { Static } from 'typebox'
import * as Type from 'typebox'
import { Usage } from '../agents/completion.ts'
import { ErrorInfo } from '../http/error-response.ts'
import {
  Count,
  JsonValue,
  OptionalJson,
  OptionalNumber,
  OptionalObject,
  OptionalString,
  oneOf,
  recordOf,
  Timestamp,
} from '../json.ts'

/** `invalid` means that nothing could be decided: the target or a metric broke. */
export const EvalVerdict = oneOf('pass', 'fail', 'invalid')
export type EvalVerdict = Static<typeof EvalVerdict>

export const EvalDirection = oneOf('higher_is_better', 'lower_is_better')
export type EvalDirection = Static<typeof EvalDirection>

export const EvalScore = Type.Object({
  outcome: EvalVerdict,
  score: OptionalJson,
  comment: OptionalString,
  reason: Type.Optional(Type.String({ description: 'Why it is invalid' })),
  metadata: OptionalObject,
  usage: Type.Optional(Usage),
})
export type EvalScore = Static<typeof EvalScore>

export const EvalMetricResult = Type.Object({
  metricName: Type.String(),
  required: Type.Boolean(),
  direction: Type.Optional(EvalDirection),
  threshold: OptionalNumber,
  outcome: EvalScore,
  value: Type.Optional(Type.Number({ description: 'The score as a number; over several trials, its mean' })),
  passedTrials: Count,
  reporterErrors: Type.Array(ErrorInfo),
})
export type EvalMetricResult = Static<typeof EvalMetricResult>

const EvalUsage = Type.Object({ target: Usage, evaluation: Usage, total: Usage })
const EvalCost = Type.Object({
  currency: Type.String(),
  target: Type.Number(),
  evaluation: Type.Number(),
  total: Type.Number(),
})

export const EvalSpending = Type.Object({ usage: EvalUsage, cost: Type.Optional(EvalCost) })
export type EvalSpending = Static<typeof EvalSpending>

export const EvalTrial = Type.Object({
  outcome: EvalVerdict,
  runId: Type.String(),
  traceId: Type.String(),
  output: OptionalJson,
  targetError: Type.Optional(ErrorInfo),
  metrics: Type.Array(EvalMetricResult),
  durationMs: Type.Number(),
  ...EvalSpending.properties,
})
export type EvalTrial = Static<typeof EvalTrial>

const texts = Type.Optional(Type.Array(Type.String()))

/** Its output and trace are those of the first trial that ended as the case did. */
export const EvalCaseResult = Type.Object({
  index: Type.Integer({ description: 'The position of the case in its suite' }),
  case: Type.Object({
    id: Type.String(),
    input: JsonValue,
    expected: OptionalJson,
    expectedTools: OptionalJson,
    context: texts,
    retrievalContext: texts,
    metadata: OptionalObject,
  }),
  ...EvalTrial.properties,
  scores: recordOf(EvalScore),
  passedTrials: Count,
  trials: Type.Optional(Type.Array(EvalTrial, { description: 'Present when there was more than one' })),
})
export type EvalCaseResult = Static<typeof EvalCaseResult>

export const EvalTotals = Type.Object({ total: Count, passed: Count, failed: Count, invalid: Count })
export type EvalTotals = Static<typeof EvalTotals>

export const EvalMetricTotals = Type.Object({
  name: Type.String(),
  required: Type.Boolean(),
  ...EvalTotals.properties,
  scored: Type.Integer({ description: 'How many cases have a number in `mean`' }),
  mean: OptionalNumber,
})
export type EvalMetricTotals = Static<typeof EvalMetricTotals>

/** What the finished cases of a run add up to. */
export const EvalSummary = Type.Object({
  name: Type.String(),
  caseCount: Type.Integer({ description: 'Finished or not' }),
  trials: Count,
  cases: EvalTotals,
  metrics: EvalTotals,
  byMetric: Type.Array(EvalMetricTotals),
  ...EvalSpending.properties,
  reporterErrors: Type.Array(ErrorInfo),
})
export type EvalSummary = Static<typeof EvalSummary>

export const EvalRunInfo = Type.Object({
  id: Type.String(),
  startedAt: Timestamp,
  datasetName: OptionalString,
  datasetVersion: OptionalString,
  metadata: OptionalObject,
})
export type EvalRunInfo = Static<typeof EvalRunInfo>

export const EvalReport = Type.Object({
  ...EvalSummary.properties,
  run: Type.Object({ ...EvalRunInfo.properties, completedAt: Timestamp }),
  durationMs: Type.Number(),
})
export type EvalReport = Static<typeof EvalReport>

export const EvalSuiteResult = Type.Object({ ...EvalReport.properties, results: Type.Array(EvalCaseResult) })
export type EvalSuiteResult = Static<typeof EvalSuiteResult>
