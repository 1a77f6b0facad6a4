import type { Static } from 'typebox'
import * as Type from 'typebox'
import { JsonObject, OptionalObject, OptionalString, oneOf } from '../json.ts'
import { Env } from './access.ts'

/** Times on the gateway's routes and frames are seconds since the epoch. */
export const Seconds = Type.Number({ description: 'Seconds since the epoch' })

const OrNull = Type.Union([Type.String(), Type.Null()])

export const Contact = Type.Object({
  id: OptionalString,
  name: OptionalString,
  phone: OptionalString,
  email: OptionalString,
  external_id: OptionalString,
})
export type Contact = Static<typeof Contact>

export const CallStart = Type.Object({
  channel: oneOf('phone', 'web'),
  medium: oneOf('voice', 'text'),
  direction: oneOf('inbound', 'outbound'),
  from: OrNull,
  to: OrNull,
  caller: Type.Union([Contact, Type.Null()]),
  started_at: Seconds,
  env: Env,
  today: Type.String({ description: 'An ISO date' }),
  /** The agent's language setting, such as `es-ES`. */
  language: OptionalString,
  state: OptionalObject,
  metadata: OptionalObject,
  /** Set when a model plays the caller. */
  persona: OptionalString,
  /** What a persona called. An agent in code, or one that an outside app holds, has no release. */
  tested: Type.Optional(
    Type.Object({ release: Type.Optional(Type.Integer()), settings_version: Type.Integer() }),
  ),
  /** A simulation, or a run with no session. Its results are posted nowhere. */
  rehearsal: Type.Optional(Type.Boolean()),
})
export type CallStart = Static<typeof CallStart>

export const CallEnd = Type.Object({
  reason: oneOf(
    'caller_hung_up',
    'agent_hung_up',
    'supervisor_ended',
    'timeout',
    'drained',
    'app_detached',
    'error',
  ),
  ended_by: oneOf('caller', 'agent', 'supervisor', 'platform'),
  ended_at: Seconds,
  duration_s: Type.Number(),
})
export type CallEnd = Static<typeof CallEnd>

export const TranscriptLine = Type.Object({ role: oneOf('user', 'agent'), text: Type.String() })
export type TranscriptLine = Static<typeof TranscriptLine>

/** A judge's answer to its question about a call. */
export const CallVerdict = Type.Object({
  judge: Type.String(),
  outcome: oneOf('held', 'broken', 'classified', 'na', 'failed'),
  /** The choice or score of a judge that classifies. */
  value: Type.Optional(Type.Union([Type.String(), Type.Number()])),
  reason: Type.String(),
})
export type CallVerdict = Static<typeof CallVerdict>

export const CallSummary = Type.Object({
  id: Type.String({ description: 'Also the id of its session, whose runs are its turns' }),
  agent: Type.String(),
  started: CallStart,
  ended: Type.Optional(CallEnd),
  /** What was collected. */
  state: JsonObject,
  /** The first thing that the caller said. */
  title: OptionalString,
  turns: Type.Integer(),
  verdicts: Type.Optional(Type.Array(CallVerdict)),
})
export type CallSummary = Static<typeof CallSummary>
