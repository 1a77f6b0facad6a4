import { setImmediate as nextTick } from 'node:timers/promises'
import { forEachLimited } from '@greenroom/agent-core/engine'
import { type ErrorInfo, type EvalReport, type EvalTrial, toErrorInfo } from '@greenroom/studio-types'
import { caseResult } from '../results/case-result.ts'
import { addResult, emptySummary } from '../results/summary.ts'
import type { EvalReporter } from '../suite.ts'
import { Deadline } from './deadline.ts'
import type { EvalHost } from './host.ts'
import type { EvalPlan, NamedCase } from './plan.ts'
import { runTrial } from './run-trial.ts'
import { assertResolved } from './target.ts'
import { toolRules } from './tool-rules.ts'

/** A target that never waits would otherwise keep timers and signals from the event loop. */
const TRIALS_PER_TICK = 64
const MAX_REPORTER_ERRORS = 20

interface Attempt {
  index: number
  testCase: NamedCase
  trial: number
  /** Shared by the attempts of one case. */
  progress: { trials: EvalTrial[]; left: number }
}

function* attemptsOf(plan: EvalPlan, done?: ReadonlySet<number>): Generator<Attempt> {
  for (const [index, testCase] of plan.cases.entries()) {
    if (done?.has(index)) continue
    const progress = { trials: [], left: plan.trials }
    for (let trial = 1; trial <= plan.trials; trial++) yield { index, testCase, trial, progress }
  }
}

/** The one suite runner. It holds only the cases under way: each result goes to the host as it comes. */
export async function runPlan(plan: EvalPlan, host: EvalHost): Promise<EvalReport> {
  assertResolved(plan.target)
  const { run, signal } = host
  const suiteName = plan.name
  const summary = host.earlier?.summary ?? emptySummary(plan)
  const deadlines = new Set<Deadline>()
  let started = 0

  function noteError(error: ErrorInfo): void {
    if (summary.reporterErrors.length < MAX_REPORTER_ERRORS) summary.reporterErrors.push(error)
  }

  async function tell(call: (reporter: EvalReporter) => unknown): Promise<void> {
    for (const reporter of plan.reporters ?? []) {
      try {
        await call(reporter)
      } catch (error) {
        if (plan.failOnReporterError) throw error
        noteError(toErrorInfo(error))
      }
    }
  }

  async function attempt({ index, testCase, trial, progress }: Attempt): Promise<void> {
    if (++started % TRIALS_PER_TICK === 0) await nextTick()
    signal.throwIfAborted()
    const deadline = new Deadline(plan.timeoutMs)
    deadlines.add(deadline)
    progress.trials[trial - 1] = await host
      .journal(toolRules(plan, testCase), (scope, caseSignal) => {
        caseSignal?.addEventListener('abort', () => deadline.stop(caseSignal.reason))
        return runTrial({ plan, host, testCase, trial, scope, deadline, noteError })
      })
      .finally(() => deadlines.delete(deadline))
    // A case that was cut short has no result, so that a resumed run takes it again.
    signal.throwIfAborted()
    if (--progress.left) return
    const result = caseResult(index, testCase, progress.trials, plan.minPasses)
    await tell((reporter) => reporter.report({ suiteName, run, result, summary }))
    addResult(summary, result)
    await host.onResult(result, summary)
  }

  const stop = (): void => {
    for (const deadline of deadlines) deadline.stop(signal.reason)
  }
  signal.addEventListener('abort', stop)
  try {
    await tell((reporter) => reporter.onRunStart?.({ suiteName, run, caseCount: plan.cases.length }))
    await forEachLimited(attemptsOf(plan, host.earlier?.done), plan.concurrency, attempt)
  } finally {
    signal.removeEventListener('abort', stop)
  }
  const completedAt = new Date()
  const report = {
    ...summary,
    run: { ...run, completedAt: completedAt.toISOString() },
    durationMs: completedAt.getTime() - Date.parse(run.startedAt),
  }
  await tell((reporter) => reporter.onRunEnd?.(report))
  return report
}
