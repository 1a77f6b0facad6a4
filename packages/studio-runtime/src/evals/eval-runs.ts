import { newId, type RunScope, settleRun, stopRun } from '@greenroom/agent-core/engine'
import {
  addResult,
  type EvalHost,
  type EvalPlan,
  emptySummary,
  runPlan,
  toPlain,
} from '@greenroom/agent-evals'
import {
  type AgentRunStreamEvent,
  type EvalSummary,
  type RunRecord,
  StudioError,
} from '@greenroom/studio-types'
import type { RuntimeContext } from '../feature.ts'
import type { Feed } from '../replies.ts'
import type { Work } from '../runs/supervisor.ts'
import { caseRuns } from './case-runs.ts'
import { assertUnchanged, fingerprintOf } from './fingerprint.ts'
import { everyItem } from './pages.ts'
import { ResultWriter } from './result-writer.ts'

const MAX_PROGRESS_EVENTS = 100

/** Starts and continues the runs of suites. */
export class EvalRuns {
  readonly #context: RuntimeContext
  readonly #writers = new Set<ResultWriter>()

  constructor(context: RuntimeContext) {
    this.#context = context
  }

  async launch(plan: EvalPlan): Promise<Feed<AgentRunStreamEvent>> {
    const { stores, supervisor } = this.#context
    const { id: targetId, name, cases, concurrency } = plan
    const runId = newId()
    await stores.evals.write({ runId, summary: emptySummary(plan), cases: [] })
    return supervisor.launch({
      runId,
      work: (scope, signal) => {
        const input = `${name}: ${cases.length} ${cases.length === 1 ? 'case' : 'cases'}`
        const metadata = { concurrency, fingerprint: fingerprintOf(plan) }
        scope.open({ kind: 'eval', targetId, name, input, options: { metadata } })
        return this.#run(plan, scope, signal)
      },
    })
  }

  /** Runs the cases that have no result yet. */
  async resume(plan: EvalPlan, { id, parentId, metadata }: RunRecord): Promise<Work> {
    if (parentId)
      throw new StudioError('conflict', 'This run is one case of an eval. Resume the eval run instead.', {
        runId: parentId,
      })
    assertUnchanged(plan, metadata?.fingerprint)
    const earlier = { summary: emptySummary(plan), done: new Set<number>() }
    for await (const result of everyItem((page) => this.#context.stores.evals.results(id, page))) {
      addResult(earlier.summary, result)
      earlier.done.add(result.index)
    }
    return (scope, signal) =>
      this.#run({ ...plan, concurrency: Number(metadata?.concurrency) }, scope, signal, earlier)
  }

  /** Waits for results that were on their way to the store when their run was stopped. */
  async close(): Promise<void> {
    await Promise.allSettled([...this.#writers].map((writer) => writer.flush()))
  }

  #run(
    plan: EvalPlan,
    scope: RunScope,
    signal: AbortSignal,
    earlier?: EvalHost['earlier'],
  ): Promise<unknown> {
    const { stores, supervisor } = this.#context
    const writer = new ResultWriter(stores.evals, scope.id, progressRecorder(scope))
    const host: EvalHost = {
      ...caseRuns(this.#context),
      run: { ...plan.run, id: scope.id, startedAt: new Date(scope.start?.at ?? Date.now()).toISOString() },
      signal,
      earlier,
      onResult: (result, summary) => writer.add(result, summary),
    }
    const work = async () => {
      this.#writers.add(writer)
      try {
        return await runPlan(plan, host).finally(() => writer.flush())
      } catch (error) {
        // A Studio that is shutting down refuses the next case, which is no fault of the run.
        if (supervisor.state !== 'open') stopRun(scope, 'interrupted')
        throw error
      } finally {
        this.#writers.delete(writer)
      }
    }
    return settleRun(scope, signal, work, toPlain)
  }
}

function progressRecorder(scope: RunScope): (summary: EvalSummary) => void {
  let recordedStep = 0
  return ({ caseCount, cases }) => {
    const step = Math.floor((cases.total / caseCount) * MAX_PROGRESS_EVENTS)
    if (step > recordedStep) scope.record({ type: 'eval_progress', caseCount, cases })
    recordedStep = step
  }
}
