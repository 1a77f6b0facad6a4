import type {
  ErrorInfo,
  EvalDirection,
  EvalMetricResult,
  EvalScore,
  JsonObject,
  JsonValue,
  StudioEvalMetricSummary,
} from '@greenroom/studio-types'
import { EvalVerdict } from '@greenroom/studio-types'
import type { TargetContext } from '../run/target.ts'
import type { EvalCase } from '../suite.ts'
import { toPlain } from '../values.ts'

/** A call that a model asked for, whether it ran, was mocked or was refused. */
export interface ToolCallRecord {
  name: string
  args: JsonValue
  result?: string
  error?: ErrorInfo
}

export interface MetricContext<Input = unknown, Output = unknown, Expected = unknown>
  extends Pick<TargetContext, 'signal' | 'prompt'> {
  suiteName: string
  case: EvalCase<Input, Expected>
  /** What the target returned. For an agent that is `{ output, object? }`. */
  output: Output
  /** An agent's parsed object or else its text, and any other target's output. */
  answer: unknown
  /** The answer as text. */
  text: string
  /** In order, those of sub-agents and pipeline stages included. */
  toolCalls: ToolCallRecord[]
  /** The text of what was retrieved for the model. */
  documents: string[]
}

export interface EvalMetric<Input = unknown, Output = unknown, Expected = unknown> {
  name: string
  /** One that throws, or gives anything but an `EvalOutcome`, is invalid for that case. */
  evaluate(context: MetricContext<Input, Output, Expected>): EvalScore | PromiseLike<EvalScore>
  /** With `false` it is scored and shown, but decides no case. */
  required?: boolean
  direction?: EvalDirection
  threshold?: number
  dataType?: StudioEvalMetricSummary['dataType']
  /** The number that averages and charts use, for a score that is not one. */
  projectScore?(score: JsonValue): number | undefined
  configId?: string
  scoreConfigId?: string
  metadata?: JsonObject
}

export function defineMetric<Input = unknown, Output = unknown, Expected = unknown>(
  metric: EvalMetric<Input, Output, Expected>,
): EvalMetric<Input, Output, Expected> {
  return metric
}

type Details = Pick<EvalScore, 'comment' | 'metadata' | 'usage'>

export const EvalOutcome = {
  pass: (score?: JsonValue, details?: Details): EvalScore => ({ outcome: 'pass', score, ...details }),
  fail: (score?: JsonValue, details?: Details): EvalScore => ({ outcome: 'fail', score, ...details }),
  invalid: (reason: string, details?: Details): EvalScore => ({ outcome: 'invalid', reason, ...details }),
}

export function toMetricResult(metric: EvalMetric, given: EvalScore): EvalMetricResult {
  if (!EvalVerdict.enum.includes(given?.outcome))
    throw new TypeError('The metric must return EvalOutcome.pass(), .fail() or .invalid().')
  const { name: metricName, required = true, direction, threshold } = metric
  const outcome = { ...given }
  if (given.score !== undefined) outcome.score = toPlain(given.score)
  if (given.metadata) outcome.metadata = Object(toPlain(given.metadata))
  const value =
    outcome.score !== undefined && metric.projectScore ? metric.projectScore(outcome.score) : outcome.score
  return {
    metricName,
    required,
    direction,
    threshold,
    outcome,
    value: typeof value === 'number' && Number.isFinite(value) ? value : undefined,
    passedTrials: Number(outcome.outcome === 'pass'),
    reporterErrors: [],
  }
}
