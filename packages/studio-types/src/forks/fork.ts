import type { Static } from 'typebox'
import * as Type from 'typebox'
import { Message, ResultPart } from '../agents/message.ts'
import { JsonValue, OptionalBoolean, OptionalString, oneOf } from '../json.ts'
import { StudioModelRef } from '../models/config.ts'

const turn = Type.Integer({ minimum: 1 })
const result = Type.Union([Type.String(), Type.Array(ResultPart)])
const ForkTools = oneOf('recorded', 'live')

export const ForkRequest = Type.Object({
  turn: Type.Optional(
    Type.Integer({
      minimum: 1,
      description:
        'The model call to make again, by default the first. With `toolResult`, the turn of that call',
    }),
  ),
  message: Type.Optional(
    Type.Union([Type.String(), Message], { description: "Another prompt. Text keeps the prompt's files" }),
  ),
  instructions: OptionalString,
  model: Type.Optional(StudioModelRef),
  toolResult: Type.Optional(Type.Object({ callId: Type.String(), result, isError: OptionalBoolean })),
  tools: Type.Optional(
    Type.Enum(ForkTools.enum, {
      description:
        'A call with no recorded result waits for approval (`recorded`, the default) or runs (`live`)',
    }),
  ),
  reuse: Type.Optional(Type.Boolean({ description: 'With `false`, no call counts as recorded' })),
  maxTurns: Type.Optional(turn),
  stream: OptionalBoolean,
})
export type ForkRequest = Static<typeof ForkRequest>

/** Where a session branched off, and what was changed. */
export const SessionFork = Type.Object({
  runId: Type.String({ description: 'The run that was forked. It may have been deleted since' }),
  sessionId: OptionalString,
  turn,
  firstRunId: Type.String({ description: 'The run that the fork made' }),
  changes: Type.Array(oneOf('message', 'instructions', 'model', 'toolResult')),
  instructions: OptionalString,
  model: OptionalString,
})
export type SessionFork = Static<typeof SessionFork>

export const RecordedCall = Type.Object({
  agent: Type.Optional(Type.String({ description: 'Set when a sub-agent made the call' })),
  name: Type.String(),
  args: JsonValue,
  result,
  isError: OptionalBoolean,
})
export type RecordedCall = Static<typeof RecordedCall>

/** All that a fork's first run needs of the run that it forked, which may be gone by the time it resumes. */
export const RunFork = Type.Object({
  tools: ForkTools,
  /** The results of turns before this one are in the run's own journal, and are reused from there. */
  reusesBefore: turn,
  recorded: Type.Array(RecordedCall),
})
export type RunFork = Static<typeof RunFork>
