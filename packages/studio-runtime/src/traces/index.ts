import {
  notFound,
  type RunRecord,
  type StudioTrace,
  type StudioTraceSummary,
  type TraceQuery,
  textOf,
  traceIdOf,
  type traceRoutes,
} from '@greenroom/studio-types'
import { DEFAULT_PAGE_SIZE, type Feature, type RuntimeContext } from '../feature.ts'
import { agentSpans } from './agent-spans.ts'
import { PayloadBudget } from './payload-budget.ts'
import { runOfTrace } from './run-of-trace.ts'
import { runSpans } from './run-spans.ts'
import { SpanTree, toObservation, withPayloads } from './span-tree.ts'
import { runStatuses, traceSummary } from './trace-summary.ts'

export function createTraceFeature({ stores, spanRules }: RuntimeContext): Feature<typeof traceRoutes> {
  async function findRun(traceId: string): Promise<RunRecord> {
    const run = await runOfTrace(stores.runs, traceId)
    if (!run) throw notFound('trace', traceId)
    return run
  }

  async function load(run: RunRecord) {
    const events = await stores.runs.events(run.id)
    return { events, tree: new SpanTree(stores, events, [runSpans, agentSpans(), ...spanRules]) }
  }

  async function readTrace(
    run: RunRecord,
    include: 'detail' | 'tree',
    budget = new PayloadBudget(),
  ): Promise<StudioTrace> {
    const { events, tree } = await load(run)
    const summary = traceSummary(run)
    const own = events.filter(({ runId }) => runId === run.id)
    const start = own.find((event) => event.type === 'run_start')
    const { userId, maxTurns, trace: { tags, version, metadata } = {} } = start?.options ?? {}
    const trace = {
      ...summary,
      metadata: {
        userId,
        maxTurns,
        tags,
        version,
        metadata: { ...metadata, ...run.metadata, agentId: run.kind === 'agent' ? run.targetId : undefined },
      },
      trace: { traceId: traceIdOf(run) },
      observationCount: tree.spans.length,
    }
    if (include === 'tree') return { ...trace, observations: tree.spans.map(toObservation) }

    const firstTurn = own.find((event) => event.type === 'turn_start')
    const reply = own.findLast((event) => event.type === 'turn_end')
    const input = await budget.spend(async () => ({
      instructions: firstTurn && (await tree.setup(firstTurn.setup))?.instructions,
      prompt: start?.message,
      history: start?.message && (await tree.thread(run.id)).slice(0, start.position),
      value: start?.input,
    }))
    const observations: StudioTrace['observations'] = []
    for (const span of tree.spans) {
      observations.push(
        (await budget.spend(() => withPayloads(span))) ?? { ...toObservation(span), clipped: true },
      )
    }
    return { ...trace, input, output: reply ? textOf(reply.message) : trace.output, observations }
  }

  async function listTraces({
    limit = DEFAULT_PAGE_SIZE,
    agentId,
    status,
    include,
    ...filter
  }: TraceQuery): Promise<{ traces: StudioTraceSummary[]; nextCursor?: string }> {
    const { items, nextCursor } = await stores.runs.list({
      ...filter,
      limit,
      targetId: agentId,
      statuses: status && runStatuses[status],
    })
    const traces: StudioTraceSummary[] = []
    const budget = new PayloadBudget()
    for (const run of items) traces.push(include ? await readTrace(run, include, budget) : traceSummary(run))
    return { traces, nextCursor }
  }

  return {
    capabilities: () => ({ traces: { enabled: true } }),
    api: {
      listTraces,
      async listSessionTraces({ sessionId, limit, cursor }) {
        if (!(await stores.sessions.get(sessionId))) throw notFound('session', sessionId)
        return listTraces({ sessionId, limit, cursor })
      },
      getTrace: async ({ traceId, include = 'detail' }) => readTrace(await findRun(traceId), include),
      async getObservation({ traceId, observationId }) {
        const { tree } = await load(await findRun(traceId))
        const span = tree.spans.find(({ id }) => id === observationId)
        if (!span) throw notFound('observation', observationId)
        return withPayloads(span)
      },
    },
  }
}
