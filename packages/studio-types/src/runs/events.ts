import type { Static, TInteger, TLiteral, TObject, TOptional, TProperties } from 'typebox'
import * as Type from 'typebox'
import { Usage } from '../agents/completion.ts'
import { Message } from '../agents/message.ts'
import { ErrorInfo } from '../http/error-response.ts'
import { OptionalJson, OptionalString, oneOf, Timestamp } from '../json.ts'
import { RunKind } from './run.ts'

const seq = Type.Optional(Type.Integer({ minimum: 1 }))

/** One journal event may show as several stream events. The last of them carries its `seq`. */
export function streamEvent<Name extends string, Fields extends TProperties>(
  type: Name,
  fields: Fields,
): TObject<{ type: TLiteral<Name>; seq: TOptional<TInteger> } & Fields> {
  return Type.Object({ type: Type.Literal(type), seq, ...fields })
}

const runId = Type.String()

export const RunStartEvent = streamEvent('run_start', {
  runId,
  kind: RunKind,
  targetId: Type.String(),
  traceId: Type.String(),
  sessionId: OptionalString,
  startedAt: Timestamp,
  message: Type.Optional(Message),
  input: OptionalJson,
})
export type RunStartEvent = Static<typeof RunStartEvent>

export const RunErrorEvent = streamEvent('error', { runId, error: ErrorInfo, usage: Usage })
export type RunErrorEvent = Static<typeof RunErrorEvent>

export const RunStatusEvent = streamEvent('run_status', {
  runId,
  status: oneOf('running', 'paused', 'completed', 'cancelled', 'interrupted'),
  output: OptionalJson,
  reason: Type.Optional(Type.String({ description: 'Why a hook cancelled the run' })),
  usage: Usage,
})
export type RunStatusEvent = Static<typeof RunStatusEvent>

export const HeartbeatEvent = Type.Object({ type: Type.Literal('heartbeat') })
export type HeartbeatEvent = Static<typeof HeartbeatEvent>
