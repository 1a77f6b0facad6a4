import type {
  EvalCaseResult,
  EvalMetricResult,
  EvalSpending,
  EvalTrial,
  EvalVerdict,
} from '@greenroom/studio-types'
import type { NamedCase } from '../run/plan.ts'
import { toPlain } from '../values.ts'
import { addSpending } from './spending.ts'

/**
 * Passes with enough passing trials. Short of that it is invalid if the trials that broke could have made
 * the difference, and otherwise fails. Gives the first trial that ended that way.
 */
function decide<Trial>(
  trials: Trial[],
  verdictOf: (trial: Trial) => EvalVerdict,
  minPasses: number,
): Trial & { passedTrials: number } {
  const verdicts = trials.map(verdictOf)
  const count = (verdict: EvalVerdict): number => verdicts.filter((each) => each === verdict).length
  const passedTrials = count('pass')
  const verdict =
    passedTrials >= minPasses ? 'pass' : passedTrials + count('invalid') >= minPasses ? 'invalid' : 'fail'
  const trial = trials[verdicts.indexOf(verdict)]
  if (!trial) throw new RangeError(`${trials.length} trials cannot give ${minPasses} passes.`)
  return { ...trial, passedTrials }
}

function metricOver(trials: EvalMetricResult[], minPasses: number): EvalMetricResult {
  const result = decide(trials, ({ outcome }) => outcome.outcome, minPasses)
  const values = trials.flatMap(({ value }) => value ?? [])
  if (values.length) result.value = values.reduce((sum, value) => sum + value) / values.length
  return result
}

export function caseResult(
  index: number,
  testCase: NamedCase,
  trials: EvalTrial[],
  minPasses: number,
): EvalCaseResult {
  const { id, input, expected, expectedTools, context, retrievalContext, metadata } = testCase
  const shown = decide(trials, ({ outcome }) => outcome, minPasses)
  const metrics = shown.metrics.map((_, column) =>
    metricOver(
      trials.flatMap((trial) => trial.metrics[column] ?? []),
      minPasses,
    ),
  )
  return {
    index,
    case: {
      id,
      input: toPlain(input),
      expected: expected === undefined ? undefined : toPlain(expected),
      expectedTools,
      context,
      retrievalContext,
      metadata,
    },
    ...shown,
    metrics,
    scores: Object.fromEntries(metrics.map(({ metricName, outcome }) => [metricName, outcome])),
    ...(trials.length > 1 && { trials, ...trials.map((trial): EvalSpending => trial).reduce(addSpending) }),
  }
}
