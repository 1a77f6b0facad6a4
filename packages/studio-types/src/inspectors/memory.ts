import type { Static } from 'typebox'
import * as Type from 'typebox'
import { Message } from '../agents/message.ts'
import { nextCursor } from '../http/route.ts'
import { Count, OptionalObject, OptionalString, oneOf, Timestamp } from '../json.ts'
import { StudioTranscriptEntry } from '../sessions/transcript.ts'

const agentIds = Type.Array(Type.String())
const messages = Type.Array(Message)
const transcript = Type.Array(StudioTranscriptEntry)
const page = { total: Count, nextCursor }

const conversation = {
  userId: Type.String(),
  title: OptionalString,
  createdAt: Timestamp,
  updatedAt: Timestamp,
  messageCount: Count,
  metadata: OptionalObject,
}

export const StudioMemoryUserSummary = Type.Object({
  userId: Type.String(),
  conversationCount: Count,
  agentIds,
  lastInteractionAt: Timestamp,
})
export type StudioMemoryUserSummary = Static<typeof StudioMemoryUserSummary>

export const StudioMemoryUsersPage = Type.Object({ users: Type.Array(StudioMemoryUserSummary), ...page })
export type StudioMemoryUsersPage = Static<typeof StudioMemoryUsersPage>

export const StudioMemoryConversationSummary = Type.Object({
  id: Type.String(),
  agentId: Type.String(),
  ...conversation,
})
export type StudioMemoryConversationSummary = Static<typeof StudioMemoryConversationSummary>

export const StudioMemoryConversationsPage = Type.Object({
  conversations: Type.Array(StudioMemoryConversationSummary),
  ...page,
})
export type StudioMemoryConversationsPage = Static<typeof StudioMemoryConversationsPage>

export const StudioMemoryConversationMessages = Type.Object({
  conversation: StudioMemoryConversationSummary,
  messages,
  transcript,
})
export type StudioMemoryConversationMessages = Static<typeof StudioMemoryConversationMessages>

export const StudioMemoryConversationSteps = Type.Object({
  conversation: StudioMemoryConversationSummary,
  steps: transcript,
})
export type StudioMemoryConversationSteps = Static<typeof StudioMemoryConversationSteps>

export const StudioMemorySourceKind = oneOf('agent', 'studio')
export type StudioMemorySourceKind = Static<typeof StudioMemorySourceKind>

export const StudioMemorySourceSummary = Type.Object({
  ref: Type.String(),
  kind: StudioMemorySourceKind,
  label: Type.String(),
  agentIds,
  available: Type.Boolean(),
  storeKind: OptionalString,
  reason: OptionalString,
})
export type StudioMemorySourceSummary = Static<typeof StudioMemorySourceSummary>

const source = StudioMemorySourceSummary

export const StudioMemorySourcesPage = Type.Object({ sources: Type.Array(source) })
export type StudioMemorySourcesPage = Static<typeof StudioMemorySourcesPage>

export const StudioMemorySourceUsersPage = Type.Object({ source, ...StudioMemoryUsersPage.properties })
export type StudioMemorySourceUsersPage = Static<typeof StudioMemorySourceUsersPage>

export const StudioMemorySourceConversationSummary = Type.Object({
  ref: Type.String(),
  sessionId: Type.String(),
  agentIds,
  ...conversation,
})
export type StudioMemorySourceConversationSummary = Static<typeof StudioMemorySourceConversationSummary>

export const StudioMemorySourceConversationsPage = Type.Object({
  source,
  conversations: Type.Array(StudioMemorySourceConversationSummary),
  ...page,
})
export type StudioMemorySourceConversationsPage = Static<typeof StudioMemorySourceConversationsPage>

export const StudioMemoryMessageRecord = Type.Object({
  position: Count,
  runId: Type.String(),
  turn: Count,
  createdAt: Timestamp,
  message: Message,
})
export type StudioMemoryMessageRecord = Static<typeof StudioMemoryMessageRecord>

export const StudioMemorySourceConversationMessages = Type.Object({
  source,
  conversation: StudioMemorySourceConversationSummary,
  messages,
  records: Type.Array(StudioMemoryMessageRecord),
  transcript,
})
export type StudioMemorySourceConversationMessages = Static<typeof StudioMemorySourceConversationMessages>

export const StudioMemorySourceConversationSteps = Type.Object({
  source,
  conversation: StudioMemorySourceConversationSummary,
  steps: transcript,
})
export type StudioMemorySourceConversationSteps = Static<typeof StudioMemorySourceConversationSteps>
