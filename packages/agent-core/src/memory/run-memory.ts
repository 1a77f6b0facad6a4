import type { MemoryContext, MemoryStore, Message } from '@greenroom/studio-types'
import type { AgentRun } from '../agent/agent-run.ts'
import { untilAborted } from '../concurrency.ts'
import { historyWindow, relativeTo } from './history.ts'

export interface MemoryOptions {
  /** The most earlier messages that the model is sent. The store keeps them all. Absent, all are sent. */
  maxMessages?: number
}

export interface AgentMemory extends MemoryOptions {
  store: MemoryStore
}

/** A run's dealings with its agent's memory. The journal says how far they have come. */
export class RunMemory {
  readonly #run: AgentRun
  readonly #memory: AgentMemory
  readonly #context: MemoryContext
  /** What the run brought with it, and memory lacks. */
  readonly #added: Message[]

  /** Nothing for an agent with no memory, or a run outside any conversation. */
  static of(run: AgentRun): RunMemory | undefined {
    const { config, options, scope, input } = run
    if (!config.memory || !options.memory || scope.start?.blocked) return undefined
    const { addsHistory, ...conversation } = options.memory
    const context = { ...conversation, userId: options.userId, agentId: scope.start?.targetId }
    return new RunMemory(run, config.memory, context, (addsHistory && input.history) || [])
  }

  private constructor(run: AgentRun, memory: AgentMemory, context: MemoryContext, added: Message[]) {
    this.#run = run
    this.#memory = memory
    this.#context = context
    this.#added = added
  }

  /** Once a run, since the store would later give the run its own messages back. */
  async load(): Promise<void> {
    const { scope, input, signal } = this.#run
    if (scope.last('memory_load')) return
    const { store, maxMessages } = this.#memory
    // One more than the window tells whether anything was cut off.
    const stored = await untilAborted(
      store.load(this.#context, { last: maxMessages && maxMessages + 1 }),
      signal,
    )
    const thread = input.history ?? []
    const history = historyWindow([...stored, ...this.#added], maxMessages)
    scope.record({ type: 'memory_load', replaces: thread.length, history: relativeTo(thread, history) })
  }

  /** Appends the turns that are not yet saved. Call it only when every call has its result. */
  async save(): Promise<void> {
    const { scope } = this.#run
    if (!scope.last('memory_load')) return
    const turns = this.#turnsAfter(scope.last('memory_save')?.turn ?? -1)
    // Memory must never hold a turn that a crash could take out of the journal.
    if (turns.size) await scope.journal.host.commit?.()
    for (const [turn, messages] of turns) {
      await this.#memory.store.append({ context: this.#context, runId: scope.id, turn, messages })
      scope.record({ type: 'memory_save', turn })
    }
  }

  /** Keeps what a failed or cancelled run did, and throws its error on. One that can resume saves when it does. */
  async saveAfter(error: unknown): Promise<never> {
    const { status } = this.#run.scope
    if (status === 'failed' || status === 'cancelled') await this.save().catch(() => undefined)
    throw error
  }

  #turnsAfter(saved: number): Map<number, Message[]> {
    const turns = new Map<number, Message[]>()
    for (const event of this.#run.scope.events) {
      if (!('message' in event) || !event.message) continue
      const turn = 'turn' in event ? event.turn : 0
      if (turn > saved) turns.set(turn, [...(turns.get(turn) ?? (turn ? [] : this.#added)), event.message])
    }
    return turns
  }
}
