import {
  type EvalCaseResult,
  type EvalSummary,
  type EvalTotals,
  type EvalVerdict,
  noUsage,
} from '@greenroom/studio-types'
import type { EvalPlan } from '../run/plan.ts'
import { addSpending } from './spending.ts'

const noTotals = (): EvalTotals => ({ total: 0, passed: 0, failed: 0, invalid: 0 })

const FIELDS = { pass: 'passed', fail: 'failed', invalid: 'invalid' } as const

function count(totals: EvalTotals, verdict: EvalVerdict): void {
  totals.total++
  totals[FIELDS[verdict]]++
}

export function emptySummary({ name, cases, trials, metrics }: EvalPlan): EvalSummary {
  return {
    name,
    caseCount: cases.length,
    trials,
    cases: noTotals(),
    metrics: noTotals(),
    byMetric: metrics.map(({ name, required = true }) => ({ name, required, ...noTotals(), scored: 0 })),
    usage: { target: noUsage, evaluation: noUsage, total: noUsage },
    reporterErrors: [],
  }
}

export function addResult(summary: EvalSummary, result: EvalCaseResult): void {
  count(summary.cases, result.outcome)
  for (const [column, { outcome, value }] of result.metrics.entries()) {
    count(summary.metrics, outcome.outcome)
    const totals = summary.byMetric[column]
    if (!totals) continue
    count(totals, outcome.outcome)
    if (value === undefined) continue
    const { mean = 0 } = totals
    totals.mean = mean + (value - mean) / ++totals.scored
  }
  Object.assign(summary, addSpending(summary, result))
}
