import type { Static } from 'typebox'
import * as Type from 'typebox'
import { Usage } from '../agents/completion.ts'
import { ErrorInfo } from '../http/error-response.ts'
import {
  Count,
  type OptionalJson,
  OptionalNumber,
  OptionalObject,
  OptionalString,
  oneOf,
  Timestamp,
} from '../json.ts'

export const RunKind = oneOf('agent', 'tool', 'pipeline', 'eval', 'steps')
export type RunKind = Static<typeof RunKind>

export const RunStatus = oneOf('running', 'paused', 'completed', 'failed', 'cancelled', 'interrupted')
export type RunStatus = Static<typeof RunStatus>

export const StudioRun = Type.Object({
  id: Type.String(),
  kind: RunKind,
  targetId: Type.String(),
  status: RunStatus,
  sessionId: OptionalString,
  parentId: OptionalString,
  traceId: Type.String(),
  name: OptionalString,
  title: Type.Optional(Type.String({ description: 'The start of the prompt or input' })),
  output: Type.Optional(
    Type.Unsafe<Static<typeof OptionalJson>>({ description: 'In a list, only the start of it, as text' }),
  ),
  error: Type.Optional(ErrorInfo),
  usage: Usage,
  cost: Type.Optional(Type.Number({ description: 'Absent when a model has no price' })),
  metadata: OptionalObject,
  lastSeq: Count,
  startedAt: Timestamp,
  endedAt: Type.Optional(Timestamp),
  durationMs: OptionalNumber,
})
export type StudioRun = Static<typeof StudioRun>
