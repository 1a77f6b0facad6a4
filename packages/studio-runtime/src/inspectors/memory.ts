import {
  conversationOf,
  type MemoryConversation,
  type MemoryInspector,
  type MemoryStore,
  type memoryRoutes,
  notFound,
  StudioError,
  type StudioMemoryConversationMessages,
  type StudioMemoryConversationSummary,
  type StudioMemorySourceConversationMessages,
  type StudioMemorySourceSummary,
  type StudioStores,
  transcriptOfMessages,
} from '@greenroom/studio-types'
import { type Api, DEFAULT_PAGE_SIZE, type RuntimeContext } from '../feature.ts'
import { readSession } from '../sessions/session-views.ts'

interface Source {
  source: StudioMemorySourceSummary
  inspector: MemoryInspector | undefined
}

/** The sessions of some agents, seen as a memory store. */
function sessionInspector({ rollups, sessions, runs }: StudioStores, agentIds: string[]): MemoryInspector {
  return {
    listUsers: (query) => rollups.sessions.listUsers({ ...query, agentIds }),
    listConversations: (query) => rollups.sessions.listConversations({ ...query, agentIds }),
    async getConversation(ref) {
      const session = await sessions.get(ref)
      if (!session || !agentIds.includes(session.agentId)) return undefined
      const conversation = conversationOf(session)
      const [messages, journals] = await Promise.all([
        runs.messages(ref, session.messageCount),
        sessions.journals(ref),
      ])
      const written = new Map(
        journals
          .flatMap((journal) => journal.filter(({ runId }) => runId === journal[0]?.runId))
          .map((event) => [event.position, event]),
      )
      const records = messages.map((message, position) => {
        // A request may have started the session with messages that belong to no run.
        const event = written.get(position)
        const createdAt = event ? new Date(event.at).toISOString() : conversation.createdAt
        return {
          position,
          runId: event?.runId ?? 'studio-session',
          turn: event && 'turn' in event ? (event.turn ?? 0) : 0,
          createdAt,
          message,
        }
      })
      return { conversation, records }
    },
  }
}

/** One for each store that an agent has, and then the sessions of the agents that have none. */
function sourcesOf({ agents, stores }: RuntimeContext): Source[] {
  const users = new Map<MemoryStore | undefined, string[]>()
  for (const { id, agent } of agents) users.getOrInsert(agent.config.memory?.store, []).push(id)
  const sources = [...users.keys()]
    .filter((store) => store !== undefined)
    .map((store, index): Source => {
      const { kind: storeKind, inspector } = store
      const agentIds = users.get(store) ?? []
      const label = `Memory of ${agentIds.map((id) => agents.get(id).name ?? id).join(', ')}`
      const reason = inspector ? undefined : 'This store cannot be browsed: it has no inspector.'
      return {
        inspector,
        source: {
          ref: `agent-memory-${index + 1}`,
          kind: 'agent',
          label,
          agentIds,
          available: !reason,
          storeKind,
          reason,
        },
      }
    })
  const agentIds = users.get(undefined)
  if (!agentIds) return sources
  return sources.concat({
    inspector: sessionInspector(stores, agentIds),
    source: {
      ref: 'studio-sessions',
      kind: 'studio',
      label: 'Studio sessions',
      agentIds,
      available: true,
      storeKind: stores.kind,
    },
  })
}

function toSessionSummary({
  ref,
  sessionId,
  agentIds: [agentId = ''],
  ...rest
}: MemoryConversation): StudioMemoryConversationSummary {
  return { id: sessionId, agentId, ...rest }
}

export function createMemoryApi(context: RuntimeContext): Api<typeof memoryRoutes> {
  const { agents, stores } = context

  function open(sourceRef: string): { source: StudioMemorySourceSummary; inspector: MemoryInspector } {
    const { source, inspector } = sourcesOf(context).find((each) => each.source.ref === sourceRef) ?? {}
    if (!source) throw notFound('memory source', sourceRef)
    if (!inspector)
      throw new StudioError('unsupported_capability', source.reason ?? '', {
        capability: 'memory',
        sourceRef,
      })
    return { source, inspector }
  }

  async function getMemorySourceMessages(refs: {
    sourceRef: string
    conversationRef: string
  }): Promise<StudioMemorySourceConversationMessages> {
    const { source, inspector } = open(refs.sourceRef)
    const found = await inspector.getConversation(refs.conversationRef)
    if (!found) throw notFound('conversation', refs.conversationRef)
    const { conversation, records } = found
    const messages = records.map(({ message }) => message)
    return { source, conversation, messages, records, transcript: transcriptOfMessages(messages) }
  }

  async function getMemoryMessages({
    sessionId,
  }: {
    sessionId: string
  }): Promise<StudioMemoryConversationMessages> {
    const session = await stores.sessions.get(sessionId)
    if (!session) throw notFound('session', sessionId)
    const { messages, transcript } = await readSession(stores, session)
    return { conversation: toSessionSummary(conversationOf(session)), messages, transcript }
  }

  return {
    getMemorySourceMessages,
    getMemoryMessages,
    listMemorySources: () => ({ sources: sourcesOf(context).map(({ source }) => source) }),
    async listMemorySourceUsers({ sourceRef, limit = DEFAULT_PAGE_SIZE, cursor }) {
      const { source, inspector } = open(sourceRef)
      const { items: users, total, nextCursor } = await inspector.listUsers({ limit, cursor })
      return { source, users, total, nextCursor }
    },
    async listMemorySourceConversations({ sourceRef, limit = DEFAULT_PAGE_SIZE, cursor, userId }) {
      const { source, inspector } = open(sourceRef)
      const {
        items: conversations,
        total,
        nextCursor,
      } = await inspector.listConversations({ limit, cursor, userId })
      return { source, conversations, total, nextCursor }
    },
    async getMemorySourceSteps(refs) {
      const { source, conversation, transcript: steps } = await getMemorySourceMessages(refs)
      return { source, conversation, steps }
    },
    async listMemoryUsers({ limit = DEFAULT_PAGE_SIZE, cursor }) {
      const { items: users, ...page } = await stores.rollups.sessions.listUsers({ limit, cursor })
      return { users, ...page }
    },
    async listMemoryConversations({ limit = DEFAULT_PAGE_SIZE, cursor, agentId, userId }) {
      const agentIds = agentId === undefined ? undefined : [agentId]
      const { items, ...page } = await stores.rollups.sessions.listConversations({
        limit,
        cursor,
        userId,
        agentIds,
      })
      // Sessions outlive their agent, so only a filter that finds nothing must name a registered one.
      if (agentId !== undefined && page.total === 0) agents.get(agentId)
      return { conversations: items.map(toSessionSummary), ...page }
    },
    async getMemorySteps(request) {
      const { conversation, transcript: steps } = await getMemoryMessages(request)
      return { conversation, steps }
    },
  }
}
