import { createHash } from 'node:crypto'
import {
  isStudioError,
  type JsonObject,
  type SessionRecord,
  type StudioStores,
} from '@greenroom/studio-types'

export interface ChatKey {
  agentId: string
  chatId: string
}

/**
 * Finds the session of a chat. The first has an id made of the agent's and the chat's, so a client can name
 * no other. Each branch that the chat moves to is marked, so that deleting an older session loses nothing.
 */
export class Chats {
  readonly #sessions: StudioStores['sessions']

  constructor({ sessions }: StudioStores) {
    this.#sessions = sessions
  }

  async find(chat: ChatKey): Promise<SessionRecord | undefined> {
    const firstId = firstIdOf(chat)
    const family = await this.#sessions.branches(firstId)
    return (
      // A fork that was made another way copies the mark, which then is not its own id.
      family.findLast(({ id, metadata }) => id === firstId || metadata?.chatBranch === id) ??
      // The first id cannot be used again while a fork reads the messages that are stored under it.
      family.at(-1)
    )
  }

  async open(chat: ChatKey): Promise<SessionRecord> {
    const found = await this.find(chat)
    if (found) return found
    const { agentId, chatId } = chat
    return this.#sessions
      .create({ id: firstIdOf(chat), agentId, metadata: { chatId }, createdAt: Date.now() })
      .catch((error) => (isStudioError(error, 'conflict') ? this.open(chat) : Promise.reject(error)))
  }

  async moveTo(sessionId = ''): Promise<void> {
    await this.#sessions.update(sessionId, { metadata: (stored) => ({ ...stored, chatBranch: sessionId }) })
  }
}

/** For a user's new metadata. A branch that lost its mark would send its chat back to an older one. */
export function keepingChatMark(metadata: JsonObject): (stored: JsonObject) => JsonObject {
  return ({ chatBranch }) => (chatBranch === undefined ? metadata : { ...metadata, chatBranch })
}

function firstIdOf({ agentId, chatId }: ChatKey): string {
  return `chat-${createHash('sha256')
    .update(JSON.stringify([agentId, chatId]))
    .digest('hex')
    .slice(0, 32)}`
}
