import type { Static } from 'typebox'
import * as Type from 'typebox'
import { Count, OptionalObject, OptionalString } from '../json.ts'
import { PipelineGraph } from './graph.ts'

export const StudioPipelineConfig = Type.Object({
  id: Type.String(),
  name: OptionalString,
  description: OptionalString,
  metadata: OptionalObject,
  stageCount: Count,
  edgeCount: Count,
  hasParallelStages: Type.Boolean(),
  agentCount: Count,
  extractorCount: Count,
})
export type StudioPipelineConfig = Static<typeof StudioPipelineConfig>

export const StudioPipelineDetail = Type.Object({
  ...StudioPipelineConfig.properties,
  graph: PipelineGraph,
  inputSchema: OptionalObject,
})
export type StudioPipelineDetail = Static<typeof StudioPipelineDetail>
