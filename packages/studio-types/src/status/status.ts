import type { Static } from 'typebox'
import * as Type from 'typebox'
import { Count, OptionalString, Timestamp } from '../json.ts'
import { StudioCapabilities } from './config.ts'

export const StudioRunner = Type.Object({ id: Type.String(), name: OptionalString, version: OptionalString })
export type StudioRunner = Static<typeof StudioRunner>

const count = Type.Optional(Count)

export const StudioStatusSummary = Type.Object({
  runner: StudioRunner,
  storage: Type.Object({
    sessions: OptionalString,
    traces: OptionalString,
    pipelineLogs: OptionalString,
    pipelineRuns: OptionalString,
  }),
  counts: Type.Object({
    agents: Count,
    pipelines: Count,
    sandboxes: count,
    sessions: count,
    traces: count,
    pipelineRuns: count,
  }),
  capabilities: StudioCapabilities,
  generatedAt: Timestamp,
})
export type StudioStatusSummary = Static<typeof StudioStatusSummary>
