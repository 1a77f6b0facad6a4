import type { Static } from 'typebox'
import * as Type from 'typebox'
import { ErrorInfo } from '../http/error-response.ts'
import { Count, OptionalJson, oneOf } from '../json.ts'
import { streamEvent } from '../runs/events.ts'
import { StageIdentity } from './graph.ts'
import { StudioPipelineLogEvent } from './logs.ts'
import { StudioPipelineRunResponse } from './run.ts'

const stage = {
  at: Type.Number({ description: 'Milliseconds since the epoch' }),
  path: Type.String({
    description: 'The node id after those of the nested pipelines that hold it: /review/step_1',
  }),
  node: StageIdentity,
}

export const StageStartEvent = streamEvent('stage_start', { ...stage, attempt: Count, input: OptionalJson })
export type StageStartEvent = Static<typeof StageStartEvent>

export const StageEndEvent = streamEvent('stage_end', {
  ...stage,
  status: oneOf('completed', 'failed', 'cancelled'),
  durationMs: Type.Number(),
  output: OptionalJson,
  notJson: Type.Optional(Type.String({ description: 'Why the output is only a description of the value' })),
  error: Type.Optional(ErrorInfo),
})
export type StageEndEvent = Static<typeof StageEndEvent>

export const StudioPipelineFinalEvent = streamEvent('pipeline_final', StudioPipelineRunResponse.properties)
export type StudioPipelineFinalEvent = Static<typeof StudioPipelineFinalEvent>

export const PipelineEvent = Type.Union([
  StudioPipelineLogEvent,
  StageStartEvent,
  StageEndEvent,
  StudioPipelineFinalEvent,
])
export type PipelineEvent = Static<typeof PipelineEvent>
