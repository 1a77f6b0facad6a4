import type { Static } from 'typebox'
import * as Type from 'typebox'
import { Count, oneOf } from '../json.ts'
import { StudioPipelineLogEvent } from '../pipelines/logs.ts'
import { HeartbeatEvent } from '../runs/events.ts'
import { StudioSessionLogEvent } from '../sessions/logs.ts'
import { StudioTraceSummary } from '../traces/trace.ts'

export const StudioObservabilityEventType = oneOf('session_log', 'pipeline_log', 'trace')
export type StudioObservabilityEventType = Static<typeof StudioObservabilityEventType>

export const StudioObservabilityEvent = Type.Union([
  StudioSessionLogEvent,
  StudioPipelineLogEvent,
  Type.Object({ type: Type.Literal('trace'), trace: StudioTraceSummary }),
  Type.Object({ type: Type.Literal('missed'), count: Count }, { description: 'The reader fell behind' }),
  Type.Object({ type: Type.Literal('config') }, { description: 'The `warning` of the config has changed' }),
  HeartbeatEvent,
])
export type StudioObservabilityEvent = Static<typeof StudioObservabilityEvent>
