import { clip, type EvalScore } from '@greenroom/studio-types'
import { toText } from '../values.ts'
import { type EvalMetric, EvalOutcome, type MetricContext } from './metric.ts'

/** A value, or a function that picks it for each case. */
export type Selector<Value> = Value | ((context: MetricContext) => Value | undefined)

export interface MetricOptions {
  name?: string
  /** With `false` the metric is scored and shown, but decides no case. */
  required?: boolean
  /** What to score, in place of the target's answer. */
  actual?(context: MetricContext): unknown
}

export interface ExpectingOptions<Value> extends MetricOptions {
  /** Defaults to the case's `expected`. */
  expected?: Selector<Value>
}

export function select(selector: unknown, context: MetricContext): unknown {
  return typeof selector === 'function' ? selector(context) : selector
}

export function expectedOf({ expected }: { expected?: unknown }, context: MetricContext): unknown {
  const value = expected === undefined ? context.case.expected : select(expected, context)
  if (value === undefined)
    throw new TypeError('The case has no expected value, and the metric was given none.')
  return value
}

export const quote = (value: unknown): string =>
  clip(typeof value === 'string' ? JSON.stringify(value) : toText(value ?? String(value)), 120)

export function builtIn(name: string, options: MetricOptions, evaluate: EvalMetric['evaluate']): EvalMetric {
  const { actual } = options
  return {
    name: options.name ?? name,
    required: options.required,
    evaluate(context) {
      if (!actual) return evaluate(context)
      const answer = actual(context)
      return evaluate({ ...context, output: answer, answer, text: toText(answer) })
    },
  }
}

/** A metric that passes unless `findProblem` says what is wrong. */
export function check(
  name: string,
  options: MetricOptions,
  findProblem: (context: MetricContext) => string | undefined | Promise<string | undefined>,
): EvalMetric {
  const metric = builtIn(name, options, async (context) => {
    const comment = await findProblem(context)
    return comment === undefined ? EvalOutcome.pass(true) : EvalOutcome.fail(false, { comment })
  })
  return { ...metric, dataType: 'BOOLEAN' }
}

export type Measurement = { score: number } & Pick<EvalScore, 'comment' | 'metadata' | 'usage'>

/** A metric that passes when its score, of at most 1, reaches the threshold. */
export function measure(
  name: string,
  options: MetricOptions & { threshold: number },
  take: (context: MetricContext) => Promise<Measurement>,
): EvalMetric {
  const { threshold } = options
  if (!(threshold >= 0 && threshold <= 1))
    throw new RangeError(`The threshold of ${options.name ?? name} must be from 0 to 1, not ${threshold}.`)
  const metric = builtIn(name, options, async (context) => {
    const { score, ...details } = await take(context)
    if (score >= threshold) return EvalOutcome.pass(score, details)
    return EvalOutcome.fail(score, {
      ...details,
      comment: details.comment || `${score.toFixed(2)} is below ${threshold}.`,
    })
  })
  return { ...metric, dataType: 'NUMERIC', direction: 'higher_is_better', threshold }
}
