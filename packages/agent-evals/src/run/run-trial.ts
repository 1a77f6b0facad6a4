import { type RunScope, stopRun } from '@greenroom/agent-core/engine'
import {
  addUsage,
  type ErrorInfo,
  type EvalMetricResult,
  type EvalTrial,
  noUsage,
  toErrorInfo,
  traceIdOf,
  type Usage,
} from '@greenroom/studio-types'
import { type EvalMetric, EvalOutcome, type MetricContext, toMetricResult } from '../metrics/metric.ts'
import { spendingOf } from '../results/spending.ts'
import { answerOf, toPlain, toText } from '../values.ts'
import type { Deadline } from './deadline.ts'
import { evidenceOf } from './evidence.ts'
import type { EvalHost } from './host.ts'
import type { EvalPlan, NamedCase } from './plan.ts'
import { promptIn, runTarget, type StepAgent } from './target.ts'
import { underMocks } from './tool-rules.ts'

export interface TrialRun {
  plan: EvalPlan
  host: EvalHost
  testCase: NamedCase
  trial: number
  scope: RunScope
  deadline: Deadline
  /** Hears of a failure that changes no verdict. */
  noteError(error: ErrorInfo): void
}

type Findings = Omit<MetricContext, 'signal' | 'prompt'>

/**
 * Runs a case once, as a run of its own in which the target and the judges are nested. Whatever they
 * throw becomes a part of the result.
 */
export async function runTrial(run: TrialRun): Promise<EvalTrial> {
  const { plan, host, testCase, trial, scope, deadline } = run
  const startedAt = performance.now()
  const name = plan.trials > 1 ? `${testCase.id}, trial ${trial}` : testCase.id
  scope.open({
    kind: 'eval',
    targetId: plan.id,
    name,
    parent: { id: host.run.id },
    input: toPlain(testCase.input),
  })

  let traceId = traceIdOf(scope)
  let output: unknown
  let reported: Usage | undefined
  let targetError: ErrorInfo | undefined
  try {
    output = await deadline.run('The target', (getSignal) => {
      const signal = getSignal()
      const onStart = (id: string): void => {
        traceId = traceIdOf({ id })
      }
      const { runSteps } = host
      const inHost = (agent: StepAgent, input: unknown) =>
        runSteps(agent, input, { signal, parentId: scope.id, onStart })
      return underMocks(plan, testCase, () =>
        runTarget(plan.target, testCase, { scope, signal, price: host.price, trial, runSteps: inHost }),
      )
    })
    reported = plan.targetUsage?.({ case: testCase, output })
  } catch (error) {
    targetError = toErrorInfo(error)
  }
  stopChildren(scope)
  const durationMs = Math.round(performance.now() - startedAt)
  const targetUsage = reported ?? usageSince(scope, 0)

  const answer = answerOf(output)
  const metrics = targetError
    ? plan.metrics.map((metric) => toMetricResult(metric, EvalOutcome.invalid('The target failed.')))
    : await scoreAll(run, {
        suiteName: plan.name,
        case: testCase,
        output,
        answer,
        text: toText(answer),
        ...evidenceOf(scope),
      })
  if (host.signal.aborted) stopRun(scope, 'cancelled')
  else if (targetError) stopRun(scope, 'failed', targetError)
  else scope.record({ type: 'run_end', status: 'completed', output: toPlain(answer) })

  const evaluationUsage = metrics.reduce(
    (sum, { outcome }) => addUsage(sum, outcome.usage ?? noUsage),
    noUsage,
  )
  const required = metrics.flatMap(({ required, outcome }) => (required ? outcome.outcome : []))
  return {
    outcome:
      targetError || required.includes('invalid') ? 'invalid' : required.includes('fail') ? 'fail' : 'pass',
    runId: scope.id,
    traceId,
    ...(targetError ? { targetError } : { output: toPlain(output) }),
    metrics,
    durationMs,
    ...spendingOf(plan, targetUsage, evaluationUsage, run.noteError),
  }
}

async function scoreAll(run: TrialRun, findings: Findings): Promise<EvalMetricResult[]> {
  const results: EvalMetricResult[] = []
  for (const metric of run.plan.metrics) results.push(await score(run, metric, findings))
  return results
}

async function score(
  { scope, deadline, host }: TrialRun,
  metric: EvalMetric,
  findings: Findings,
): Promise<EvalMetricResult> {
  const earlierRuns = scope.children.size
  const result = await deadline
    .run('The metric', (getSignal) =>
      metric.evaluate({
        ...findings,
        get signal() {
          return getSignal()
        },
        prompt: (agent, prompt) => promptIn({ scope, signal: getSignal(), price: host.price }, agent, prompt),
      }),
    )
    .then((outcome) => toMetricResult(metric, outcome))
    .catch((error) => toMetricResult(metric, EvalOutcome.invalid(toErrorInfo(error).message)))
  if (scope.children.size > earlierRuns) {
    stopChildren(scope)
    result.outcome.usage = addUsage(result.outcome.usage ?? noUsage, usageSince(scope, earlierRuns))
  }
  return result
}

/** Closes what a timeout, or a promise that nobody awaited, left running. */
function stopChildren(scope: RunScope): void {
  for (const child of scope.children.values()) stopRun(child, 'cancelled')
}

function usageSince({ children, journal }: RunScope, firstRun: number): Usage {
  return [...children.values()]
    .slice(firstRun)
    .reduce((sum, { id }) => addUsage(sum, journal.view.record(id)?.usage ?? noUsage), noUsage)
}
