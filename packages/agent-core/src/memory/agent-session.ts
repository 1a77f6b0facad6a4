import type { JsonObject, MemoryContext, MemoryStore, Message } from '@greenroom/studio-types'
import type { Agent } from '../agent/agent.ts'
import { type PromptInput, PromptRequest } from '../agent/prompt-request.ts'

export interface SessionOptions {
  userId?: string
  metadata?: JsonObject
}

/** One conversation in an agent's memory, for use with no Studio. */
export class AgentSession<Output> {
  readonly #agent: Agent<Output>
  readonly #store: MemoryStore
  readonly #context: MemoryContext

  constructor(agent: Agent<Output>, sessionId: string, { userId, metadata }: SessionOptions) {
    if (!agent.config.memory)
      throw new TypeError(`The agent ${agent.id} has no memory. Give it one with .memory(store).`)
    if (!sessionId) throw new TypeError('A session needs an id.')
    this.#agent = agent
    this.#store = agent.config.memory.store
    this.#context = { sessionId, userId, metadata, agentId: agent.id }
  }

  /** Messages before the last in a list join the conversation too. */
  prompt(input: PromptInput): PromptRequest<Output> {
    const { sessionId, userId, metadata } = this.#context
    return new PromptRequest(this.#agent, input, {
      userId,
      memory: { sessionId, metadata, addsHistory: true },
    })
  }

  messages(): Promise<Message[]> {
    return this.#store.load(this.#context)
  }

  clear(): Promise<void> {
    return this.#store.clear(this.#context)
  }
}
