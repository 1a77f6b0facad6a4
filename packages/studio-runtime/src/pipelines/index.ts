import type { pipelineRoutes } from '@greenroom/studio-types'
import type { Feature, RuntimeContext } from '../feature.ts'

export type PipelineTarget = never
export type PipelineOptions = object

export function createPipelineFeature(_context: RuntimeContext): Feature<typeof pipelineRoutes> {
  return { api: {} }
}
