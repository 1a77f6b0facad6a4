import type { Static } from 'typebox'
import * as Type from 'typebox'
import { Count, OptionalObject, OptionalString, oneOf, Timestamp } from '../json.ts'
import { streamEvent } from '../runs/events.ts'

export const LogLevel = oneOf('debug', 'info', 'warn', 'error')
export type LogLevel = Static<typeof LogLevel>

export const logFields = {
  id: Type.String(),
  runId: OptionalString,
  sequence: Count,
  timestamp: Timestamp,
  level: LogLevel,
  event: Type.String(),
  message: Type.String(),
  metadata: OptionalObject,
}

/** Holds names and sizes, never what a person, model or tool said. */
export const StudioSessionLogEntry = Type.Object({
  ...logFields,
  sessionId: Type.String(),
  category: oneOf('session', 'run', 'memory', 'prompt', 'model', 'tool', 'approval', 'question', 'api'),
})
export type StudioSessionLogEntry = Static<typeof StudioSessionLogEntry>

export const StudioSessionLogEvent = streamEvent('session_log', { log: StudioSessionLogEntry })
export type StudioSessionLogEvent = Static<typeof StudioSessionLogEvent>
