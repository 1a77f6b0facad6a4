import type { Static } from 'typebox'
import { StudioPipelineLogEvent } from './logs.ts'

export const PipelineEvent = StudioPipelineLogEvent
export type PipelineEvent = Static<typeof PipelineEvent>
