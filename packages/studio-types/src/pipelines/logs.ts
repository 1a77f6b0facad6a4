import type { Static } from 'typebox'
import * as Type from 'typebox'
import { oneOf } from '../json.ts'
import { streamEvent } from '../runs/events.ts'
import { LogLevel, logFields } from '../sessions/logs.ts'

export const StudioPipelineLogLevel = LogLevel
export type StudioPipelineLogLevel = LogLevel

export const StudioPipelineLogCategory = oneOf(
  'pipeline',
  'run',
  'stage',
  'parallel',
  'agent',
  'extractor',
  'api',
)
export type StudioPipelineLogCategory = Static<typeof StudioPipelineLogCategory>

export const StudioPipelineLogEntry = Type.Object({
  ...logFields,
  pipelineId: Type.String(),
  category: StudioPipelineLogCategory,
})
export type StudioPipelineLogEntry = Static<typeof StudioPipelineLogEntry>

export const StudioPipelineLogEvent = streamEvent('pipeline_log', { log: StudioPipelineLogEntry })
export type StudioPipelineLogEvent = Static<typeof StudioPipelineLogEvent>
