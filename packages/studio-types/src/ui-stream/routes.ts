import type { Static } from 'typebox'
import * as Type from 'typebox'
import { defineRoutes } from '../http/route.ts'
import { OptionalObject, OptionalString, oneOf } from '../json.ts'
import { StudioModelRef } from '../models/config.ts'
import { UiChunk, UiMessage } from './ui-message.ts'

/** What the AI SDK's `DefaultChatTransport` sends. */
export const ChatRequest = Type.Object({
  id: Type.String({ minLength: 1, maxLength: 100, description: 'The id of the chat' }),
  messages: Type.Array(UiMessage, { minItems: 1, description: 'Only the last is read' }),
  trigger: Type.Optional(oneOf('submit-message', 'regenerate-message')),
  messageId: OptionalString,
  model: Type.Optional(StudioModelRef),
  metadata: OptionalObject,
})
export type ChatRequest = Static<typeof ChatRequest>

const uiStream = { stream: UiChunk, sse: { 'x-vercel-ai-ui-message-stream': 'v1' } }

export const uiStreamRoutes = defineRoutes({
  sendChat: {
    method: 'POST',
    path: '/agents/:agentId/chat',
    summary: "Send a chat's message or approvals, and stream the answer as `useChat` reads it",
    body: ChatRequest,
    ...uiStream,
  },
  resumeChat: {
    method: 'GET',
    path: '/agents/:agentId/chat/:chatId/stream',
    summary: "Stream a chat's unfinished answer from its start",
    ...uiStream,
  },
  getChat: {
    method: 'GET',
    path: '/agents/:agentId/chat/:chatId',
    summary: 'Read a chat as UI messages. One that has not begun has none',
    response: Type.Object({ sessionId: OptionalString, messages: Type.Array(UiMessage) }),
  },
})
