import { isPipeline, type Pipeline } from '@greenroom/agent-core'
import { isRecord, type JsonObject, notFound, type StudioPipelineConfig } from '@greenroom/studio-types'
import { freeId } from '../agents/agent-registry.ts'

/** A pipeline under an id and a description of Studio's own. */
export interface StudioPipeline {
  id: string
  pipeline: Pipeline
  name?: string
  description?: string
  metadata?: JsonObject
}

export type PipelineTarget = Pipeline | StudioPipeline

export function isPipelineTarget(target: unknown): target is PipelineTarget {
  return isPipeline(target) || (isRecord(target) && isPipeline(target.pipeline))
}

export class PipelineRegistry {
  readonly #pipelines = new Map<string, StudioPipeline>()

  constructor(targets: readonly unknown[]) {
    for (const target of targets.filter(isPipelineTarget)) {
      const given = isPipeline(target) ? { id: target.id, pipeline: target } : target
      const { name, description, metadata } = given.pipeline
      const id = freeId(given.id, this.#pipelines)
      this.#pipelines.set(id, { name, description, metadata, ...given, id })
    }
  }

  get all(): StudioPipeline[] {
    return [...this.#pipelines.values()]
  }

  /** Throws `not_found`. */
  get(pipelineId: string): StudioPipeline {
    const entry = this.#pipelines.get(pipelineId)
    if (!entry) throw notFound('pipeline', pipelineId)
    return entry
  }
}

export function pipelineConfig({
  id,
  name,
  description,
  metadata,
  pipeline,
}: StudioPipeline): StudioPipelineConfig {
  const count = (kind: string): number => pipeline.stages.filter(({ node }) => node.kind === kind).length
  const { stageCount, edgeCount } = pipeline.size
  return {
    id,
    name,
    description,
    metadata,
    stageCount,
    edgeCount,
    hasParallelStages: count('parallel') > 0,
    agentCount: count('agent'),
    extractorCount: count('extractor'),
  }
}
