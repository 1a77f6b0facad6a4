import { describeTarget, type EvalPlan, toPlain } from '@greenroom/agent-evals'
import type { JsonValue, StudioEvalSuiteConfig } from '@greenroom/studio-types'
import { keptFor } from './kept-suites.ts'

const PREVIEWED_CASES = 5
const PREVIEW_LENGTH = 500

function preview(value: unknown): JsonValue | undefined {
  if (value === undefined) return undefined
  const plain = toPlain(value)
  const json = JSON.stringify(plain)
  if (json.length <= PREVIEW_LENGTH) return plain
  return `${(typeof plain === 'string' ? plain : json).slice(0, PREVIEW_LENGTH - 3).replace(/\p{Cs}$/u, '')}...`
}

export function suiteConfig(plan: EvalPlan): StudioEvalSuiteConfig {
  const { id, name, description, metadata, cases, metrics, concurrency, trials } = plan
  const casePreviews = cases.slice(0, PREVIEWED_CASES).map(({ id, input, expected, metadata }) => ({
    id,
    input: preview(input),
    expected: preview(expected),
    metadataKeys: metadata && Object.keys(metadata),
  }))
  return {
    id,
    name,
    description,
    metadata,
    concurrency,
    trials,
    keptFor: keptFor(id),
    target: describeTarget(plan.target),
    caseCount: cases.length,
    casePreviewCount: casePreviews.length,
    casePreviews,
    metricNames: metrics.map((metric) => metric.name),
    metricSummaries: metrics.map((metric) => {
      const {
        name,
        required = true,
        dataType,
        direction,
        threshold,
        configId,
        scoreConfigId,
        metadata,
      } = metric
      const metadataKeys = metadata && Object.keys(metadata)
      return { name, required, dataType, direction, threshold, configId, scoreConfigId, metadataKeys }
    }),
  }
}
