import type { Static } from 'typebox'
import * as Type from 'typebox'
import { ErrorInfo } from '../http/error-response.ts'
import { Count, OptionalString, oneOf } from '../json.ts'
import { streamEvent } from '../runs/events.ts'

/** Whatever a step passes on. It has been through JSON. */
export const Payload = Type.Optional(Type.Unknown())
export const SharedState = Type.Unsafe<Record<string, unknown>>({ type: 'object' })

const EpochMs = Type.Number({ description: 'Milliseconds since the epoch' })

export const StepLog = Type.Object({
  ts: Type.String(),
  level: Type.String(),
  msg: Type.String(),
  meta: Payload,
})
export type StepLog = Static<typeof StepLog>

const attempt = { at: EpochMs, stepName: Type.String(), stepOrder: Count, attempt: Count }

export const StepEvent = Type.Union([
  streamEvent('step_start', { ...attempt, input: Payload }),
  streamEvent('step_end', {
    ...attempt,
    status: oneOf('succeeded', 'failed'),
    output: Payload,
    error: Type.Optional(ErrorInfo),
    directive: Type.Optional(
      Type.Object({
        kind: oneOf('continue', 'retry', 'pause_until_signal', 'terminate', 'fail'),
        stepName: OptionalString,
        reason: OptionalString,
        join: Type.Optional(
          Type.Array(Type.String(), { description: 'The ids that a `pauseUntilAll` waits for' }),
        ),
      }),
    ),
    shared: Type.Optional(SharedState),
    sharedSeq: Type.Optional(
      Type.Integer({ description: 'If the attempt left the shared state alone, the event that holds it' }),
    ),
    logs: Type.Optional(Type.Array(StepLog)),
  }),
  streamEvent('step_wait', {
    at: EpochMs,
    stepName: Type.String(),
    signal: Type.Optional(Type.Object({ name: Type.String(), correlationId: Type.String() })),
    until: Type.Optional(EpochMs),
  }),
  streamEvent('step_wake', {
    at: EpochMs,
    cause: oneOf('signal', 'timeout', 'resume', 'step_missing'),
    result: Type.Optional(
      Type.Unknown({ description: 'What a job reported to a `pauseUntilAll` that waits on for others' }),
    ),
  }),
])
export type StepEvent = Static<typeof StepEvent>

type Unstamped<Event> = Event extends unknown ? Omit<Event, 'seq' | 'at'> : never

/** A step agent's journal holds the events of its stream as they are. */
export type StepFact = Unstamped<StepEvent>
