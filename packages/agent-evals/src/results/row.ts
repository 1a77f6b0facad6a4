import { clip, type EvalCaseResult, type EvalRow, previewOf } from '@greenroom/studio-types'
import { answerOf, toText } from '../values.ts'

const PROBLEM_LENGTH = 400

function problemOf({ outcome, targetError, metrics, trials }: EvalCaseResult): string | undefined {
  if (outcome === 'pass') return undefined
  if (targetError) return `${targetError.name}: ${targetError.message}`
  return (trials?.find((trial) => trial.outcome === outcome)?.metrics ?? metrics)
    .filter((metric) => metric.required && metric.outcome.outcome !== 'pass')
    .map(({ metricName, outcome }) => `${metricName}: ${outcome.reason ?? outcome.comment ?? 'Failed.'}`)
    .join(' ')
}

export function toRow(result: EvalCaseResult): EvalRow {
  const { index, outcome, output, traceId, passedTrials, durationMs } = result
  const problem = problemOf(result)
  return {
    index,
    id: result.case.id,
    outcome,
    input: previewOf(result.case.input),
    output: output === undefined ? undefined : previewOf(toText(answerOf(output))),
    problem: problem && clip(problem, PROBLEM_LENGTH),
    traceId,
    passedTrials,
    trials: result.trials?.length ?? 1,
    durationMs,
    cells: result.metrics.map(({ metricName: name, required, outcome, passedTrials, value }) => ({
      name,
      required,
      outcome: outcome.outcome,
      passedTrials,
      value,
    })),
  }
}
