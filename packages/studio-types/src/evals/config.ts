import Type, { type Static } from 'typebox'
import { Count, OptionalJson, OptionalObject, OptionalString, oneOf } from '../json.ts'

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
  metadata: OptionalObject,
})
export type StudioEvalSuiteConfig = Static<typeof StudioEvalSuiteConfig>
