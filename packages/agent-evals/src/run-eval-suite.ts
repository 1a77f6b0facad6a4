import { Journal, newId } from '@greenroom/agent-core/engine'
import type { EvalCaseResult, EvalSuiteResult } from '@greenroom/studio-types'
import { toRow } from './results/row.ts'
import { planSuite } from './run/plan.ts'
import { runPlan } from './run/run-plan.ts'
import { describeTarget, type StepAgent, type StepOutcome } from './run/target.ts'
import type { EvalSuite } from './suite.ts'

export interface EvalRunOptions {
  /** Stops the run, which then rejects with the signal's reason. */
  signal?: AbortSignal
  /** With `false`, `results` stays empty and memory stays flat. Reporters still get every case. */
  keepResults?: boolean
  /** For a step agent as the target: `runLocal` of `@greenroom/agent-steps`. */
  runSteps?(agent: StepAgent, input: unknown): Promise<StepOutcome>
}

const ignore = (): void => undefined

/** Runs a suite with no Studio. Failing cases do not reject: see `assertPassed`. */
export async function runEvalSuite<Input, Output, Expected>(
  suite: EvalSuite<Input, Output, Expected>,
  { signal = new AbortController().signal, keepResults = true, runSteps }: EvalRunOptions = {},
): Promise<EvalSuiteResult> {
  const plan = planSuite(suite)
  const noRunner = (): never => {
    throw new TypeError('A step agent needs a runner: runEvalSuite(suite, { runSteps: runLocal }).')
  }
  if (!runSteps && describeTarget(plan.target).kind === 'steps') noRunner()
  const results: EvalCaseResult[] = []
  const report = await runPlan(plan, {
    run: { ...plan.run, id: newId(), startedAt: new Date().toISOString() },
    signal,
    journal: (rules, work) => work(new Journal(newId(), { record: ignore, stream: ignore, ...rules }).root),
    runSteps: (agent, input) => (runSteps ?? noRunner)(agent, input),
    onResult: (result) => keepResults && results.push(result),
  })
  return { ...report, results: results.sort((a, b) => a.index - b.index) }
}

const MAX_LISTED_CASES = 20

/** For a test: throws an error that lists the cases which did not pass, and why. */
export function assertPassed({ name, cases, results }: EvalSuiteResult): void {
  if (cases.passed === cases.total) return
  const lines = results
    .filter(({ outcome }) => outcome !== 'pass')
    .slice(0, MAX_LISTED_CASES)
    .map(toRow)
    .map(({ id, input, problem }) => `\n  ${id} (${input}): ${problem}`)
  throw new Error(
    `${name}: ${cases.failed} failed and ${cases.invalid} invalid of ${cases.total} cases.${lines.join('')}`,
  )
}
