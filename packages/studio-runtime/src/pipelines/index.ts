import { allStages } from '@greenroom/agent-core'
import {
  notFound,
  type pipelineRoutes,
  StudioError,
  type StudioPipelineConfig,
  type StudioPipelineRunGetOptions,
  type StudioPipelineRunRecord,
  type StudioPipelineRunStore,
} from '@greenroom/studio-types'
import type { Feature, RuntimeContext } from '../feature.ts'
import { journalHistory, mirroredHistory } from './history.ts'
import { isPipelineTarget, PipelineRegistry, pipelineConfig } from './pipeline-registry.ts'
import { launchPipeline, pipelineDriver } from './pipeline-runs.ts'
import { stageSpans } from './stage-spans.ts'

export type { PipelineTarget, StudioPipeline } from './pipeline-registry.ts'

export interface PipelineOptions {
  /** A store of your own for the history of pipeline runs. Their stages stay in the journal. */
  pipelineRuns?: StudioPipelineRunStore
}

const DEFAULT_LIMIT = 200

export function createPipelineFeature(context: RuntimeContext): Feature<typeof pipelineRoutes> {
  const { stores, options, agents, supervisor, spanRules } = context
  const pipelines = new PipelineRegistry(context.targets)
  const history = options.pipelineRuns
    ? mirroredHistory(options.pipelineRuns, context)
    : journalHistory(stores.pipelineRuns)
  const configs = (): StudioPipelineConfig[] => pipelines.all.map(pipelineConfig)

  supervisor.drivers.set('pipeline', pipelineDriver(context, pipelines))
  spanRules.push(stageSpans)
  for (const { pipeline } of pipelines.all) {
    for (const { stage } of allStages(pipeline.stages)) if ('agent' in stage) agents.embedded.add(stage.agent)
  }

  async function getPipelineRun({
    pipelineId,
    runId,
  }: StudioPipelineRunGetOptions): Promise<StudioPipelineRunRecord> {
    const record = await history.get({ pipelineId: pipelines.get(pipelineId).id, runId })
    if (!record) throw notFound('pipeline run', runId)
    return record
  }

  return {
    accepts: isPipelineTarget,
    capabilities: () => (pipelines.all.length ? { pipelines: { enabled: true } } : {}),
    config: () => ({ pipelines: configs() }),
    status: () => ({
      storage: { pipelineLogs: stores.kind, pipelineRuns: options.pipelineRuns ? 'custom' : stores.kind },
      counts: { pipelines: pipelines.all.length },
    }),
    close: async () => void (await history.caughtUp?.()),
    api: {
      getPipelineRun,
      listPipelines: () => ({ pipelines: configs() }),
      getPipeline({ pipelineId }) {
        const entry = pipelines.get(pipelineId)
        return {
          ...pipelineConfig(entry),
          graph: entry.pipeline.graph(),
          inputSchema: entry.pipeline.input.json,
        }
      },
      async listPipelineLogs({ pipelineId, limit = DEFAULT_LIMIT, after }) {
        const logs = await stores.pipelineLogs.listPipelineLogs({
          pipelineId: pipelines.get(pipelineId).id,
          limit,
          after,
        })
        return { logs, nextCursor: logs.length === limit ? logs.at(-1)?.sequence : undefined }
      },
      async listPipelineRuns({ pipelineId, limit = DEFAULT_LIMIT, cursor, preview }) {
        const { items, nextCursor } = await history.page({
          pipelineId: pipelines.get(pipelineId).id,
          limit,
          cursor,
          preview,
        })
        return { runs: items, nextCursor }
      },
      runPipeline: (request) => launchPipeline(context, history, pipelines.get(request.pipelineId), request),
      async replayPipelineRun({ pipelineId, runId, stream, metadata }) {
        const source = await getPipelineRun({ pipelineId, runId })
        if (source.status === 'running')
          throw new StudioError('conflict', 'The run has not ended. Let it end, or cancel it.', { runId })
        return launchPipeline(context, history, pipelines.get(pipelineId), {
          input: source.input,
          stream,
          metadata: { ...source.metadata, ...metadata, replayOf: runId },
        })
      },
    },
  }
}
