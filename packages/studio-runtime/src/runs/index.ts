import {
  type JsonValue,
  knownCost,
  type RunRecord,
  type runRoutes,
  type StudioRun,
  textOf,
  traceIdOf,
} from '@greenroom/studio-types'
import { DEFAULT_PAGE_SIZE, type Feature, type RuntimeContext } from '../feature.ts'

export function timesOf({
  startedAt,
  endedAt,
}: Pick<RunRecord, 'startedAt' | 'endedAt'>): Pick<StudioRun, 'startedAt' | 'endedAt' | 'durationMs'> {
  const start = { startedAt: new Date(startedAt).toISOString() }
  return endedAt === undefined
    ? start
    : { ...start, endedAt: new Date(endedAt).toISOString(), durationMs: Math.max(0, endedAt - startedAt) }
}

export function toStudioRun(run: RunRecord): StudioRun {
  const {
    id,
    kind,
    targetId,
    status,
    sessionId,
    parentId,
    name,
    title,
    preview: output,
    error,
    usage,
    metadata,
    lastSeq,
  } = run
  return {
    id,
    kind,
    targetId,
    status,
    sessionId,
    parentId,
    traceId: traceIdOf(run),
    name,
    title,
    output,
    error,
    usage,
    cost: knownCost(run),
    metadata,
    lastSeq,
    ...timesOf(run),
  }
}

export function createRunFeature({ stores, supervisor }: RuntimeContext): Feature<typeof runRoutes> {
  /** An agent's output is its last message, whole or partial. Other runs record theirs as they end. */
  async function outputOf({ id, rootId = id, kind, lastSeq }: RunRecord): Promise<JsonValue | undefined> {
    const range = kind === 'agent' ? {} : { after: lastSeq - 1, limit: 1 }
    const events = (await stores.runs.events(rootId, range)).filter(({ runId }) => runId === id)
    const last = events.at(-1)
    if (last?.type === 'run_end' && last.output !== undefined) return last.output
    const reply = events.findLast((event) => event.type === 'turn_end')
    return reply?.type === 'turn_end' ? textOf(reply.message) : undefined
  }

  async function getRun({ runId }: { runId: string }): Promise<StudioRun> {
    const run = await supervisor.get(runId)
    return { ...toStudioRun(run), output: await outputOf(run) }
  }

  return {
    api: {
      getRun,
      async listRuns({ limit = DEFAULT_PAGE_SIZE, status, ...filter }) {
        const { items, nextCursor } = await stores.runs.list({
          ...filter,
          limit,
          statuses: status && [status],
        })
        return { runs: items.map(toStudioRun), nextCursor }
      },
      followRun: ({ runId, after }) => supervisor.follow(runId, after),
      async cancelRun({ runId }) {
        await supervisor.cancel(runId)
        return getRun({ runId })
      },
      async resumeRun({ runId, stream }) {
        const { lastSeq } = await supervisor.get(runId)
        await supervisor.resume(runId)
        return stream ? supervisor.follow(runId, lastSeq) : getRun({ runId })
      },
    },
  }
}
