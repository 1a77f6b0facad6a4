import type { Message } from '../agents/message.ts'
import type { JsonObject } from '../json.ts'
import type { Page, PageQuery } from '../stores.ts'
import type {
  StudioMemoryMessageRecord,
  StudioMemorySourceConversationSummary,
  StudioMemoryUserSummary,
} from './memory.ts'

/** `sessionId` and `userId` together name a conversation. */
export interface MemoryContext {
  sessionId: string
  userId?: string
  agentId?: string
  metadata?: JsonObject
}

/** The prompt of a run, as turn 0, or one reply with the results of all its calls. */
export interface MemoryAppend {
  context: MemoryContext
  runId: string
  turn: number
  messages: Message[]
}

/** What an agent remembers between runs. */
export interface MemoryStore {
  /** Shown in the console, such as `sqlite`. */
  readonly kind?: string
  /** Oldest first. With `last`, the store may leave out all but that many of the newest. */
  load(context: MemoryContext, options?: { last?: number }): Promise<Message[]>
  /** Must ignore a `runId` and `turn` that it already holds: a crash can make a run send one again. */
  append(append: MemoryAppend): Promise<void>
  clear(context: MemoryContext): Promise<void>
  /** Without it, the console cannot browse the store. */
  readonly inspector?: MemoryInspector
}

export interface CountedPage<Item> extends Page<Item> {
  /** Of all pages. */
  total: number
}

export type MemoryConversation = StudioMemorySourceConversationSummary

/** Lists give the latest activity first. */
export interface MemoryInspector {
  listUsers(query: PageQuery): Promise<CountedPage<StudioMemoryUserSummary>>
  listConversations(query: PageQuery & { userId?: string }): Promise<CountedPage<MemoryConversation>>
  getConversation(
    ref: string,
  ): Promise<{ conversation: MemoryConversation; records: StudioMemoryMessageRecord[] } | undefined>
}
