import type { EvalComparison, EvalRow, EvalSuiteResult } from '@greenroom/studio-types'

export interface SuiteRun {
  id: string
  result: EvalSuiteResult
  rows: EvalRow[]
  comparison?: EvalComparison
}

/** The cases that make the command fail. A known failure is one that the baseline has too, and no milder. */
export function blockers({ rows, comparison }: SuiteRun, allowKnownFailures: boolean): EvalRow[] {
  if (!allowKnownFailures || !comparison) return rows.filter(({ outcome }) => outcome !== 'pass')
  return comparison.pairs.flatMap(({ change, baseline, current }) => {
    if (!current || current.outcome === 'pass') return []
    const hasBroken = current.outcome === 'invalid' && baseline?.outcome !== 'invalid'
    return change === 'regressed' || change === 'added' || hasBroken ? current : []
  })
}
