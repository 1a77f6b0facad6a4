import type { Static } from 'typebox'
import * as Type from 'typebox'
import {
  Count,
  OptionalBoolean,
  OptionalJson,
  OptionalNumber,
  OptionalObject,
  OptionalString,
  oneOf,
} from '../json.ts'
import { EvalDirection } from './result.ts'

const metadataKeys = Type.Optional(Type.Array(Type.String()))

export const StudioEvalCasePreview = Type.Object({
  id: Type.String(),
  input: OptionalJson,
  expected: OptionalJson,
  metadataKeys,
})
export type StudioEvalCasePreview = Static<typeof StudioEvalCasePreview>

export const StudioEvalMetricSummary = Type.Object({
  name: Type.String(),
  dataType: Type.Optional(oneOf('NUMERIC', 'CATEGORICAL', 'BOOLEAN')),
  required: OptionalBoolean,
  direction: Type.Optional(EvalDirection),
  threshold: OptionalNumber,
  configId: OptionalString,
  scoreConfigId: OptionalString,
  metadataKeys,
})
export type StudioEvalMetricSummary = Static<typeof StudioEvalMetricSummary>

export const StudioEvalSuiteConfig = Type.Object({
  id: Type.String(),
  name: Type.String(),
  description: OptionalString,
  caseCount: Count,
  metricNames: Type.Array(Type.String()),
  casePreviewCount: Type.Optional(Count),
  casePreviews: Type.Optional(Type.Array(StudioEvalCasePreview)),
  metricSummaries: Type.Optional(Type.Array(StudioEvalMetricSummary)),
  concurrency: Type.Optional(Count),
  trials: Type.Optional(Count),
  target: Type.Optional(
    Type.Object({ kind: oneOf('agent', 'pipeline', 'steps', 'function'), id: OptionalString }),
  ),
  metadata: OptionalObject,
  keptFor: Type.Optional(Type.String({ description: 'The agent whose kept runs are the cases' })),
})
export type StudioEvalSuiteConfig = Static<typeof StudioEvalSuiteConfig>
