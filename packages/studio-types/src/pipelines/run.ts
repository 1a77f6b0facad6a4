import type { Static } from 'typebox'
import * as Type from 'typebox'
import {
  JsonValue,
  OptionalBoolean,
  OptionalJson,
  OptionalNumber,
  OptionalObject,
  oneOf,
  Timestamp,
} from '../json.ts'
import { RunStatus } from '../runs/run.ts'

export const StudioPipelineReplayRequest = Type.Object({ stream: OptionalBoolean, metadata: OptionalObject })
export type StudioPipelineReplayRequest = Static<typeof StudioPipelineReplayRequest>

export const StudioPipelineRunRequest = Type.Object({
  input: JsonValue,
  ...StudioPipelineReplayRequest.properties,
})
export type StudioPipelineRunRequest = Static<typeof StudioPipelineRunRequest>

export const StudioPipelineRunResponse = Type.Object({
  runId: Type.String(),
  pipelineId: Type.String(),
  output: JsonValue,
})
export type StudioPipelineRunResponse = Static<typeof StudioPipelineRunResponse>

export const StudioPipelineRunStatus = oneOf('running', 'success', 'error')
export type StudioPipelineRunStatus = Static<typeof StudioPipelineRunStatus>

export const StudioPipelineRunRecord = Type.Object({
  runId: Type.String(),
  pipelineId: Type.String(),
  status: StudioPipelineRunStatus,
  /** Tells paused from running, and failed from cancelled and interrupted. */
  runStatus: Type.Optional(RunStatus),
  input: JsonValue,
  output: OptionalJson,
  error: OptionalJson,
  metadata: OptionalObject,
  startedAt: Timestamp,
  endedAt: Type.Optional(Timestamp),
  durationMs: OptionalNumber,
})
export type StudioPipelineRunRecord = Static<typeof StudioPipelineRunRecord>
