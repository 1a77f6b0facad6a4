import { isActive, isQuestion, type StudioToolApproval, type uiStreamRoutes } from '@greenroom/studio-types'
import type { Feature, RuntimeContext } from '../feature.ts'
import { Chats } from './chats.ts'
import { chunkFeed } from './chunk-feed.ts'
import { sendChat } from './send-chat.ts'
import { toUiMessages } from './ui-messages.ts'

const APPROVALS_PER_READ = 500

export function createUiStreamFeature(context: RuntimeContext): Feature<typeof uiStreamRoutes> {
  const { stores, agents, supervisor } = context
  const chats = new Chats(stores)

  async function approvalsOf(sessionId: string, cursor?: string): Promise<StudioToolApproval[]> {
    const { items, nextCursor } = await stores.pauses.list({ sessionId, cursor, limit: APPROVALS_PER_READ })
    const approvals = items.flatMap((pause) => (isQuestion(pause) ? [] : pause))
    return nextCursor ? approvals.concat(await approvalsOf(sessionId, nextCursor)) : approvals
  }

  return {
    api: {
      sendChat: (request) => sendChat(context, request),
      async resumeChat(chat) {
        agents.get(chat.agentId)
        const run = (await chats.find(chat))?.lastRun
        if (!run || !isActive(run.status)) return undefined
        const { lastSeq } = await supervisor.get(run.id)
        return chunkFeed(await supervisor.follow(run.id), { lastSeq })
      },
      async getChat(chat) {
        agents.get(chat.agentId)
        const session = await chats.find(chat)
        if (!session) return { messages: [] }
        const { id, messageCount, lastRun } = session
        const [thread, approvals] = await Promise.all([
          stores.runs.messages(id, messageCount),
          approvalsOf(id),
        ])
        return { sessionId: id, messages: toUiMessages(thread, approvals, lastRun?.id) }
      },
    },
  }
}
