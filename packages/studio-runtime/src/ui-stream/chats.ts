import { createHash } from 'node:crypto'
import { isStudioError, type SessionRecord, type StudioStores } from '@greenroom/studio-types'

export interface ChatKey {
  agentId: string
  chatId: string
}

/**
 * Finds the session of a chat. The first has an id made of the agent's and the chat's, so a client can name
 * no other. Once the chat has branched, that session's metadata names the branch that it goes on in.
 */
export class Chats {
  readonly #sessions: StudioStores['sessions']

  constructor({ sessions }: StudioStores) {
    this.#sessions = sessions
  }

  async find(chat: ChatKey): Promise<SessionRecord | undefined> {
    const first = await this.#sessions.get(firstIdOf(chat))
    const branchId = first?.metadata?.chatBranch
    const branch = typeof branchId === 'string' ? await this.#sessions.get(branchId) : undefined
    return branch?.agentId === chat.agentId ? branch : first
  }

  async open(chat: ChatKey): Promise<SessionRecord> {
    const found = await this.find(chat)
    if (found) return found
    const { agentId, chatId } = chat
    return this.#sessions
      .create({ id: firstIdOf(chat), agentId, metadata: { chatId }, createdAt: Date.now() })
      .catch((error) => (isStudioError(error, 'conflict') ? this.open(chat) : Promise.reject(error)))
  }

  async moveTo(chat: ChatKey, chatBranch: string | undefined): Promise<void> {
    const first = await this.#sessions.get(firstIdOf(chat))
    if (first) await this.#sessions.update(first.id, { metadata: { ...first.metadata, chatBranch } })
  }
}

function firstIdOf({ agentId, chatId }: ChatKey): string {
  return `chat-${createHash('sha256')
    .update(JSON.stringify([agentId, chatId]))
    .digest('hex')
    .slice(0, 32)}`
}
