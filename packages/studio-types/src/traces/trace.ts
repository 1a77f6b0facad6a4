import type { Static } from 'typebox'
import * as Type from 'typebox'
import { Usage } from '../agents/completion.ts'
import { Message } from '../agents/message.ts'
import { ErrorInfo } from '../http/error-response.ts'
import {
  Count,
  OptionalJson,
  OptionalNumber,
  OptionalObject,
  OptionalString,
  oneOf,
  Timestamp,
} from '../json.ts'
import { RunKind, RunStatus } from '../runs/run.ts'

export const StudioTraceStatus = oneOf('running', 'success', 'error')
export type StudioTraceStatus = Static<typeof StudioTraceStatus>

const span = {
  id: Type.String(),
  status: StudioTraceStatus,
  startedAt: Timestamp,
  endedAt: Type.Optional(Timestamp),
  durationMs: OptionalNumber,
  error: Type.Optional(ErrorInfo),
  usage: Type.Optional(Usage),
  cost: OptionalNumber,
  metadata: OptionalObject,
}

export const StudioTraceSummary = Type.Object({
  ...span,
  runId: Type.String(),
  runStatus: RunStatus,
  kind: RunKind,
  targetId: Type.String(),
  sessionId: OptionalString,
  name: OptionalString,
  title: OptionalString,
  output: OptionalString,
  observationCount: Count,
})
export type StudioTraceSummary = Static<typeof StudioTraceSummary>

export const StudioTraceObservation = Type.Object({
  ...span,
  parentObservationId: OptionalString,
  kind: oneOf('agent', 'generation', 'tool', 'pause', 'guardrail', 'retrieval', 'pipeline', 'stage', 'step'),
  name: Type.String(),
  turn: Count,
  input: OptionalJson,
  output: OptionalJson,
  clipped: Type.Optional(
    Type.Boolean({ description: 'The answer had no room for the payloads: read the span on its own' }),
  ),
})
export type StudioTraceObservation = Static<typeof StudioTraceObservation>

export const StudioTrace = Type.Object({
  ...StudioTraceSummary.properties,
  trace: Type.Object({ traceId: Type.String() }),
  input: Type.Optional(
    Type.Object({
      instructions: OptionalString,
      prompt: Type.Optional(Message),
      history: Type.Optional(Type.Array(Message)),
      value: OptionalJson,
    }),
  ),
  observations: Type.Array(StudioTraceObservation, { description: 'A flat list in the order they started' }),
})
export type StudioTrace = Static<typeof StudioTrace>
