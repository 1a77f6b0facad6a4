import { assertCanContinue, runPipeline } from '@greenroom/agent-core'
import { newId } from '@greenroom/agent-core/engine'
import {
  type AgentRunStreamEvent,
  noUsage,
  StudioError,
  type StudioPipelineRunRequest,
  type StudioPipelineRunResponse,
  toErrorInfo,
} from '@greenroom/studio-types'
import type { RuntimeContext } from '../feature.ts'
import { Feed, type RunReply } from '../replies.ts'
import { bufferRun } from '../runs/buffer-run.ts'
import { checkMetadata } from '../runs/limits.ts'
import type { RunDriver, Work } from '../runs/supervisor.ts'
import type { PipelineHistory } from './history.ts'
import type { PipelineRegistry, StudioPipeline } from './pipeline-registry.ts'

type RunFeed = Feed<AgentRunStreamEvent>
export type PipelineReply = RunFeed | RunReply<StudioPipelineRunResponse>

/** Resolves once the run is stored. A request that is refused stores nothing. */
export async function launchPipeline(
  { agents, supervisor }: RuntimeContext,
  history: PipelineHistory,
  { id: pipelineId, name, pipeline }: StudioPipeline,
  { input, metadata, stream }: StudioPipelineRunRequest,
): Promise<PipelineReply> {
  checkMetadata(metadata)
  // A schema may change what it is given, and a replay needs the input as it came.
  const parsed = await pipeline.input.parse(structuredClone(input)).catch((error) => {
    throw new StudioError('bad_request', `input does not fit the pipeline: ${toErrorInfo(error).message}`)
  })
  const runId = newId()
  const record = { runId, pipelineId, input, metadata, startedAt: new Date().toISOString() }
  await history.save?.({ ...record, status: 'running' })

  const start = { targetId: pipelineId, name, input, parsed, options: { metadata, stream } }
  const work: Work = (scope, signal) =>
    runPipeline(pipeline, scope, { signal, start, values: 'json', price: agents.models.price })
  const launched = await supervisor.launch({ runId, work }).catch(async (error) => {
    await history.save?.({ ...record, status: 'error', error: toErrorInfo(error) })
    throw error
  })
  const feed = history.save
    ? endingOnceSaved(launched, runId, () => history.get({ pipelineId, runId }))
    : launched
  if (stream) return feed
  return bufferRun(feed, (event) =>
    event.type === 'pipeline_final' ? { runId, pipelineId, output: event.output } : undefined,
  )
}

/** Holds the answer back until the history has it, and gives an error instead if the store fails. */
function endingOnceSaved(feed: RunFeed, runId: string, saved: () => Promise<unknown>): RunFeed {
  async function* batches(): AsyncGenerator<AgentRunStreamEvent[]> {
    for await (const batch of feed.batches) {
      const type = batch.at(-1)?.type
      if (type === 'pipeline_final' || type === 'error') {
        await saved().catch((error) => {
          if (type !== 'error')
            batch.splice(-1, 1, { type: 'error', runId, error: toErrorInfo(error), usage: noUsage })
        })
      }
      yield batch
    }
  }
  return new Feed(batches(), feed.close, runId)
}

export function pipelineDriver({ agents, stores }: RuntimeContext, pipelines: PipelineRegistry): RunDriver {
  return {
    resumesFailed: true,
    async resume(run) {
      const { pipeline } = pipelines.get(run.targetId)
      const events = (await stores.runs.events(run.id)).filter(({ runId }) => runId === run.id)
      try {
        assertCanContinue(pipeline, events)
      } catch (error) {
        throw new StudioError('conflict', toErrorInfo(error).message)
      }
      return (scope, signal) =>
        runPipeline(pipeline, scope, { signal, values: 'json', price: agents.models.price })
    },
  }
}
