import type { Static } from 'typebox'
import * as Type from 'typebox'
import { Message } from '../agents/message.ts'
import { SessionFork } from '../forks/fork.ts'
import { Count, OptionalNumber, OptionalObject, OptionalString, Timestamp } from '../json.ts'
import { RunStatus } from '../runs/run.ts'
import { StudioTranscriptEntry } from './transcript.ts'

export const StudioSessionSummary = Type.Object({
  id: Type.String(),
  agentId: Type.String(),
  title: OptionalString,
  createdAt: Timestamp,
  updatedAt: Timestamp,
  messageCount: Count,
  totalTokens: Count,
  cost: OptionalNumber,
  lastRun: Type.Optional(Type.Object({ id: Type.String(), status: RunStatus })),
  metadata: OptionalObject,
  fork: Type.Optional(SessionFork),
})
export type StudioSessionSummary = Static<typeof StudioSessionSummary>

export const StudioSession = Type.Object({
  ...StudioSessionSummary.properties,
  messages: Type.Array(Message),
  transcript: Type.Array(StudioTranscriptEntry),
})
export type StudioSession = Static<typeof StudioSession>
