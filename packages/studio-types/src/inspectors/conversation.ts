import type { JsonObject } from '../json.ts'
import type { SessionRecord } from '../sessions/store.ts'
import type { MemoryConversation } from './memory-store.ts'

/** The user under whom a conversation with no user id is filed. */
export const DEFAULT_USER_ID = 'default'

/** The user that the metadata of a session or a run names. */
export function userIdOf(metadata: JsonObject | undefined): string | undefined {
  const userId = metadata?.userId
  return typeof userId === 'number' || (typeof userId === 'string' && userId) ? String(userId) : undefined
}

export function conversationOf(
  session: Pick<
    SessionRecord,
    'id' | 'agentId' | 'title' | 'metadata' | 'createdAt' | 'updatedAt' | 'messageCount'
  >,
): MemoryConversation {
  const { id, agentId, title, metadata, messageCount } = session
  return {
    ref: id,
    sessionId: id,
    userId: userIdOf(metadata) ?? DEFAULT_USER_ID,
    agentIds: [agentId],
    title,
    createdAt: new Date(session.createdAt).toISOString(),
    updatedAt: new Date(session.updatedAt).toISOString(),
    messageCount,
    metadata,
  }
}
