import { newId } from '@greenroom/agent-core/engine'
import {
  notFound,
  type SessionRecord,
  StudioError,
  sessionCreatedLog,
  type sessionRoutes,
} from '@greenroom/studio-types'
import { DEFAULT_PAGE_SIZE, type Feature, type RuntimeContext } from '../feature.ts'
import { checkMetadata } from '../runs/limits.ts'
import type { Observers } from '../status/observers.ts'
import { keepingChatMark } from '../ui-stream/chats.ts'
import { readLogs, readSession, summarise } from './session-views.ts'

export function createSessionFeature(
  { stores, agents }: RuntimeContext,
  observers: Observers,
): Feature<typeof sessionRoutes> {
  const { sessions } = stores
  const found = (session: SessionRecord | undefined, sessionId: string): SessionRecord => {
    if (!session) throw notFound('session', sessionId)
    return session
  }

  return {
    capabilities: () => ({ sessions: { enabled: true } }),
    api: {
      async listSessions({ limit = DEFAULT_PAGE_SIZE, ...filter }) {
        const { items, nextCursor } = await sessions.list({ ...filter, limit })
        // Sessions outlive their agent, so only a filter that finds nothing must name a registered one.
        if (filter.agentId !== undefined && !items.length) agents.get(filter.agentId)
        return { sessions: items.map(summarise), nextCursor }
      },
      async createSession({ agentId, title, metadata }) {
        agents.get(agentId)
        checkMetadata(metadata)
        const session = await sessions.create({
          id: newId(),
          agentId,
          title: title?.trim() || undefined,
          metadata,
          createdAt: Date.now(),
        })
        if (observers.size) observers.publish({ type: 'session_log', log: sessionCreatedLog(session) })
        return summarise(session)
      },
      getSession: async ({ sessionId }) =>
        readSession(stores, found(await sessions.get(sessionId), sessionId)),
      async updateSession({ sessionId, title, metadata }) {
        if (title?.trim() === '') throw new StudioError('bad_request', 'title must not be blank.')
        checkMetadata(metadata)
        const changes = { title: title?.trim(), metadata: metadata && keepingChatMark(metadata) }
        return summarise(found(await sessions.update(sessionId, changes), sessionId))
      },
      async deleteSession({ sessionId }) {
        if (!(await sessions.delete(sessionId))) throw notFound('session', sessionId)
        return undefined
      },
      async listSessionLogs({ sessionId, limit = 200, after = -1 }) {
        const logs = await readLogs(
          stores,
          found(await sessions.get(sessionId), sessionId),
          after + 1,
          after + 1 + limit,
        )
        return { logs, nextCursor: logs.length === limit ? logs.at(-1)?.sequence : undefined }
      },
    },
  }
}
