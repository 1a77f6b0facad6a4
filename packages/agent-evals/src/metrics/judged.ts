import type { Infer, Schema } from '@greenroom/agent-core'
import { compileSchema } from '@greenroom/agent-core/engine'
import { toPlain, toText } from '../values.ts'
import { builtIn, measure, quote, type Selector, select } from './built-in.ts'
import { createJudge, type JudgeOptions, strictObject, verdictSchema } from './judge.ts'
import { type EvalMetric, EvalOutcome, type MetricContext } from './metric.ts'

export interface LlmJudgeOptions<S extends Schema> extends JudgeOptions {
  schema: S
  passes(verdict: Infer<S>): boolean
}

/** A judge that fills in your own schema. */
export function llmJudge<const S extends Schema>(options: LlmJudgeOptions<S>): EvalMetric {
  const judge = createJudge('llm_judge', options, '', compileSchema(options.schema, 'The verdict'))
  return builtIn('llm_judge', options, async (context) => {
    const verdict = await judge(context)
    const passes: unknown = options.passes(verdict)
    if (typeof passes !== 'boolean')
      return EvalOutcome.invalid(
        `The judge gave no verdict: passes() is ${quote(passes)} for ${quote(verdict)}.`,
      )
    return EvalOutcome[passes ? 'pass' : 'fail'](toPlain(verdict), { comment: quote(verdict) })
  })
}

export interface LlmScoreOptions extends JudgeOptions {
  /** What a good answer does. */
  criteria: string | string[]
  /** What scores from 0 to 1 stand for. */
  rubric?: { score: number; description: string }[]
  /** Defaults to 0.5. */
  threshold?: number
}

const text = { type: 'string' }

const scoreSchema = verdictSchema<{ score: number; reason?: unknown }>(
  strictObject({ reason: text, score: { type: 'number', description: 'From 0 to 1' } }),
  { type: 'object', required: ['score'], properties: { score: { type: 'number', minimum: 0, maximum: 1 } } },
)

/** A judge that scores the answer against criteria and a rubric. Only the score and the threshold decide. */
export function llmScore(options: LlmScoreOptions): EvalMetric {
  const { criteria, rubric = [], threshold = 0.5 } = options
  if (!criteria?.length) throw new TypeError('llmScore needs criteria.')
  const task = [
    'Give a short reason, and then score the answer from 0 (worst) to 1 (best) by these criteria:',
    ...[criteria].flat().map((criterion) => `- ${criterion}`),
    ...rubric.map(({ score, description }) => `Score ${score}: ${description}`),
  ]
  const judge = createJudge('llm_score', options, task.join('\n'), scoreSchema)
  return measure('llm_score', { ...options, threshold }, async (context) => {
    const { score, reason } = await judge(context)
    return { score, comment: toText(reason) || undefined }
  })
}

export interface FaithfulnessOptions extends JudgeOptions {
  /** Defaults to the case's `retrievalContext`, or else to what the run retrieved and its tools returned. */
  retrievalContext?: Selector<string[]>
  /** The share of claims that must be supported. Defaults to 1. */
  threshold?: number
}

const claim = { claim: text, supported: { type: 'boolean' } }

const claimsSchema = verdictSchema<{ claims: { claim: string; supported: boolean }[] }>(
  strictObject({ claims: { type: 'array', items: strictObject(claim) } }),
  {
    type: 'object',
    required: ['claims'],
    properties: {
      claims: { type: 'array', minItems: 1, items: { ...strictObject(claim), additionalProperties: true } },
    },
  },
)

const FAITHFULNESS_TASK =
  'List every factual claim that the answer makes. A claim is supported only if the sources state or clearly imply it; use no knowledge of your own. If the answer makes no claim, list "No claim is made" as supported.'

function sourcesOf({ case: testCase, documents, toolCalls }: MetricContext): string[] {
  return (
    testCase.retrievalContext ?? [
      ...documents,
      ...toolCalls.flatMap(({ result, error }) => (result && !error ? result : [])),
    ]
  )
}

/** The share of the answer's claims that the retrieved context supports, as a judge finds them. */
export function faithfulness(options: FaithfulnessOptions): EvalMetric {
  const judge = createJudge('faithfulness', options, FAITHFULNESS_TASK, claimsSchema)
  return measure('faithfulness', { ...options, threshold: options.threshold ?? 1 }, async (context) => {
    const sources = select(options.retrievalContext, context) ?? sourcesOf(context)
    if (!Array.isArray(sources) || !sources.length)
      throw new TypeError('Nothing was retrieved, and the case has no retrievalContext.')
    const { claims } = await judge(context, { sources })
    const unsupported = claims.flatMap(({ claim, supported }) => (supported ? [] : quote(claim)))
    return {
      score: (claims.length - unsupported.length) / claims.length,
      comment: unsupported.length ? `The sources do not support ${unsupported.join(', ')}.` : undefined,
      metadata: { claims },
    }
  })
}
