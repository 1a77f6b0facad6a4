import {
  type JournalEvent,
  type MemoryContext,
  type MemoryStore,
  type Message,
  type RunOptions,
  type RunStarted,
  repairHistory,
  toolCallsOf,
} from '@greenroom/studio-types'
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
    const { memory } = run.config
    const context = memory && contextOf(run.scope.start)
    return context && new RunMemory(run, memory, context)
  }

  private constructor(run: AgentRun, memory: AgentMemory, context: MemoryContext) {
    this.#run = run
    this.#memory = memory
    this.#context = context
    this.#added = addedBy(run.options, run.input.history)
  }

  /** Once a run, since the store would later give the run its own messages back. */
  async load(): Promise<void> {
    const { scope, input, signal } = this.#run
    if (scope.last('memory_load')) return
    if (input.stoppedBefore) await untilAborted(this.#finish(input.stoppedBefore), signal)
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
    const turns = unsavedTurns(scope.events, this.#added)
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

  /** Saves the rest of a run that was stopped from outside, as by a cancel while it was paused. */
  async #finish(journal: JournalEvent[]): Promise<void> {
    const [start] = journal
    if (start?.type !== 'run_start') return
    const context = contextOf(start)
    if (!context) return
    const { runId, options, position } = start
    const added = addedBy(options, this.#run.input.history?.slice(0, position))
    const turns = unsavedTurns(
      journal.filter((event) => event.runId === runId),
      added,
    )
    // Once this run is stored, that one can no longer be resumed.
    await this.#run.scope.commit()
    const { store } = this.#memory
    const newest = (await store.load(context, { last: 1 })).at(-1)
    const wasSaved = JSON.stringify(newest) === JSON.stringify([...turns.values()].flat().at(-1))
    // A conversation that was cleared meanwhile stays cleared.
    if (wasSaved || (!newest && !turns.has(0))) return
    for (const [turn, messages] of turns) {
      const isWhole = messages.flatMap(toolCallsOf).length < messages.length
      await store.append({ context, runId, turn, messages: isWhole ? messages : repairHistory(messages) })
    }
  }
}

function contextOf(start: RunStarted | undefined): MemoryContext | undefined {
  const { memory, userId } = start?.options ?? {}
  if (!memory || start?.blocked) return undefined
  return { sessionId: memory.sessionId, metadata: memory.metadata, userId, agentId: start?.targetId }
}

function addedBy({ memory }: RunOptions = {}, history: Message[] = []): Message[] {
  return memory?.addsHistory ? history.slice(memory.addsFrom) : []
}

/** By turn, the messages of a run that memory lacks. The prompt is turn 0, after any that were `added`. */
function unsavedTurns(events: JournalEvent[], added: Message[]): Map<number, Message[]> {
  const turns = new Map<number, Message[]>()
  for (const event of events) {
    if (event.type === 'memory_save') turns.delete(event.turn)
    if (!('message' in event) || !event.message) continue
    const turn = 'turn' in event ? event.turn : 0
    turns.set(turn, [...(turns.get(turn) ?? (turn ? [] : added)), event.message])
  }
  return turns
}
