import type { EvalVerdict, EvalWrite } from '@greenroom/studio-types'
import { noUsage } from '@greenroom/studio-types/views'
import { expect, it } from 'vitest'
import type { Open } from './databases.ts'
import { AWKWARD, ids, pageThrough, start } from './fixtures.ts'

const usage = { target: noUsage, evaluation: noUsage, total: noUsage }

/** The result of one case, in a run that has `total` results with it. */
function write(index: number, outcome: EvalVerdict, total: number): EvalWrite {
  const id = `case${index}`
  const totals = { total, passed: total, failed: 0, invalid: 0 }
  const shared = { index, outcome, traceId: id, passedTrials: 1, durationMs: 1 }
  const row = { ...shared, id, input: `Input ${index}`, trials: 1, cells: [] }
  const result = { ...shared, case: { id, input: AWKWARD }, runId: id, metrics: [], scores: {}, usage }
  const summary = {
    name: 'suite',
    caseCount: 3,
    trials: 1,
    cases: totals,
    metrics: totals,
    byMetric: [],
    usage,
    reporterErrors: [],
  }
  return { runId: 'run', summary, cases: [{ row, result }] }
}

export function evalSuite(open: Open): void {
  it('keeps a case’s first result and the fullest summary, and lists in the suite’s order', async () => {
    const { evals, runs } = open()
    await runs.write(start('run', { kind: 'eval' }))
    for (const each of [write(2, 'pass', 1), write(0, 'fail', 3), write(1, 'pass', 2), write(0, 'pass', 2)])
      await evals.write(each)
    expect(await pageThrough((cursor) => evals.rows('run', { limit: 2, cursor }))).toEqual([
      'case0',
      'case1',
      'case2',
    ])
    expect(ids(await evals.rows('run', { limit: 9, outcome: 'fail' }))).toEqual(['case0'])
    expect(ids(await evals.rows('run', { limit: 9, q: 'INPUT 2' }))).toEqual(['case2'])
    expect(await evals.result('run', 0)).toMatchObject({ outcome: 'fail', case: { input: AWKWARD } })
    expect((await evals.summaries(['run'])).get('run')?.cases.total).toBe(3)
  })
}
