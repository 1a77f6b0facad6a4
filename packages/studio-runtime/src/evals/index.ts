import { describeTarget, type EvalPlan, type EvalSuite, planSuite } from '@greenroom/agent-evals'
import {
  type AgentRunStreamEvent,
  type EvalReport,
  type evalRoutes,
  notFound,
  type RunRecord,
  StudioError,
  type StudioEvalRun,
  type StudioEvalRunResponse,
  toErrorInfo,
} from '@greenroom/studio-types'
import { DEFAULT_PAGE_SIZE, type Feature, type RuntimeContext } from '../feature.ts'
import { type Feed, RunReply } from '../replies.ts'
import { bufferRun } from '../runs/buffer-run.ts'
import { timesOf } from '../runs/index.ts'
import { Comparisons } from './comparisons.ts'
import { EvalRuns } from './eval-runs.ts'
import { keptFor, planKeptSuite } from './kept-suites.ts'
import { allItems } from './pages.ts'
import { suiteConfig } from './suite-config.ts'

export type StudioEvalSuite = EvalSuite

export interface EvalOptions {
  evals?: readonly StudioEvalSuite[]
}

const CASES_PER_PAGE = 200

/** A suite's id is what its history is kept under, so a clash is an error and is not numbered away. */
function planSuites({ options, targets }: RuntimeContext): Map<string, EvalPlan> {
  const plans = new Map<string, EvalPlan>()
  for (const plan of options.evals?.map(planSuite) ?? []) {
    const id = JSON.stringify(plan.id)
    if (plans.has(plan.id)) throw new TypeError(`Two eval suites have the id ${id}. Give one another id.`)
    if (keptFor(plan.id) !== undefined)
      throw new TypeError(`The id ${id} is one for kept runs. Give the suite another.`)
    if (describeTarget(plan.target).kind === 'steps' && !targets.some((target) => target === plan.target))
      throw new TypeError(
        `The eval suite ${id} runs a step agent that is not among Studio's targets. Add it there.`,
      )
    plans.set(plan.id, plan)
  }
  return plans
}

export function createEvalFeature(context: RuntimeContext): Feature<typeof evalRoutes> {
  const { stores, supervisor } = context
  const plans = planSuites(context)
  const configs = [...plans.values()].map(suiteConfig)
  const runs = new EvalRuns(context)
  const comparisons = new Comparisons(stores.evals)

  async function getPlan(evalId: string): Promise<EvalPlan> {
    const agentId = keptFor(evalId)
    const plan = agentId === undefined ? plans.get(evalId) : await planKeptSuite(context, agentId)
    if (!plan) throw notFound('eval suite', evalId)
    return plan
  }

  /** An agent that is named by its id may have come, changed or gone since Studio started. */
  async function planToRun(evalId: string): Promise<EvalPlan> {
    const plan = await getPlan(evalId)
    if (typeof plan.target !== 'string') return plan
    try {
      return planSuite({ ...plan, target: context.agents.get(plan.target).agent })
    } catch (error) {
      throw new StudioError('conflict', `The suite cannot run. ${toErrorInfo(error).message}`)
    }
  }

  /** Results stay readable when their suite is no longer registered. */
  async function findRun(evalId: string, runId: string): Promise<RunRecord> {
    const run = await stores.runs.get(runId)
    if (run?.kind !== 'eval' || run.parentId || run.targetId !== evalId) throw notFound('eval run', runId)
    return run
  }

  async function withSummaries(records: RunRecord[]): Promise<StudioEvalRun[]> {
    const summaries = await stores.evals.summaries(records.map(({ id }) => id))
    return records.flatMap((run) => {
      const { id, kind, targetId: suiteId, status, error } = run
      const summary = summaries.get(id)
      return summary ? { id, kind, suiteId, status, error, ...timesOf(run), summary } : []
    })
  }

  function bufferEval(suiteId: string, feed: Feed<AgentRunStreamEvent>): RunReply<StudioEvalRunResponse> {
    const { runId, value, close } = bufferRun(feed, (event) =>
      event.type === 'run_status' && event.status === 'completed' ? (event.output as EvalReport) : undefined,
    )
    const response = value.then(async (report) => {
      const results = await allItems((page) => stores.evals.results(runId, page))
      const { run, durationMs } = report
      return {
        runId,
        suiteId,
        startedAt: run.startedAt,
        endedAt: run.completedAt,
        durationMs,
        result: { ...report, results },
      }
    })
    return new RunReply(runId, response, close)
  }

  supervisor.drivers.set('eval', {
    resumesFailed: true,
    resume: async (run) => runs.resume(await planToRun(run.targetId), run),
  })

  return {
    capabilities: () => (plans.size || context.agents.size ? { evals: { enabled: true } } : {}),
    config: () => ({ evals: configs }),
    close: () => runs.close(),
    api: {
      async listEvals() {
        const agentIds = await stores.keptCases.agentIds()
        const kept = await Promise.all(agentIds.map((agentId) => planKeptSuite(context, agentId)))
        return { evals: [...configs, ...kept.flatMap((plan) => (plan ? suiteConfig(plan) : []))] }
      },
      getEval: async ({ evalId }) => suiteConfig(await getPlan(evalId)),
      async runEval({ evalId, concurrency, stream }) {
        const plan = await planToRun(evalId)
        const feed = await runs.launch({ ...plan, concurrency: concurrency ?? plan.concurrency })
        return stream ? feed : bufferEval(evalId, feed)
      },
      async listEvalRuns({ evalId, limit = DEFAULT_PAGE_SIZE, cursor }) {
        const { items, nextCursor } = await stores.runs.list({
          kind: 'eval',
          targetId: evalId,
          limit,
          cursor,
        })
        if (!items.length) await getPlan(evalId)
        return { runs: await withSummaries(items), nextCursor }
      },
      async getEvalRun({ evalId, runId }) {
        const [run] = await withSummaries([await findRun(evalId, runId)])
        if (!run) throw notFound('eval run', runId)
        return run
      },
      async listEvalCases({ evalId, runId, limit = CASES_PER_PAGE, ...query }) {
        await findRun(evalId, runId)
        const { items, nextCursor } = await stores.evals.rows(runId, { ...query, limit })
        return { cases: items, nextCursor }
      },
      async getEvalCase({ evalId, runId, index }) {
        await findRun(evalId, runId)
        const result = /^\d{1,9}$/.test(index) && (await stores.evals.result(runId, Number(index)))
        if (!result) throw notFound('finished case at position', index)
        return result
      },
      async compareEvalRuns({ evalId, runId, baseline, limit = CASES_PER_PAGE, cursor = '0' }) {
        if (!/^\d+$/.test(cursor))
          throw new StudioError(
            'bad_request',
            'cursor must be the nextCursor of an earlier page of this list.',
          )
        await Promise.all([findRun(evalId, baseline), findRun(evalId, runId)])
        const { counts, pairs } = await comparisons.get(baseline, runId)
        const end = Number(cursor) + limit
        return {
          counts,
          pairs: pairs.slice(Number(cursor), end),
          nextCursor: end < pairs.length ? String(end) : undefined,
        }
      },
    },
  }
}
