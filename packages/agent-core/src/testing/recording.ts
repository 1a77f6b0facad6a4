import {
  type CompletionRequest,
  type ErrorInfo,
  internalCallId,
  type JournalEvent,
  type JournalEventOf,
  type Message,
  type RunFact,
  type RunFile,
  repairHistory,
  type ToolDefinition,
  withRecalled,
  withRetrieved,
} from '@greenroom/studio-types'
import { runEvents } from '../forks/run-file.ts'

export interface RecordedTurn {
  start: JournalEventOf<'turn_start'>
  /** Absent if the run stopped during this model call. */
  end?: JournalEventOf<'turn_end'>
}

/** The outermost run of a file, as a replay reads it. */
export class Recording {
  readonly start: JournalEventOf<'run_start'>
  readonly prompt: Message
  /** Without those of nested runs. */
  readonly own: JournalEvent[]
  /** Without model calls that were cut off and made again. */
  readonly turns: RecordedTurn[]
  readonly #file: RunFile

  constructor(file: RunFile) {
    const [start] = file.events
    if (start?.type !== 'run_start' || !start.message) throw new TypeError('The run has no prompt.')
    this.#file = file
    this.start = start
    this.prompt = start.message
    this.own = file.events.filter(({ runId }) => runId === start.runId)
    const replies = this.#all('turn_end').filter(({ message }) => !message.partial)
    this.turns = this.#all('turn_start')
      .map((each) => ({ start: each, end: replies.find(({ turn }) => turn === each.turn) }))
      .filter(({ end }, index, all) => end || index === all.length - 1)
  }

  get retrieved(): JournalEventOf<'retrieval_end'> | undefined {
    return this.#all('retrieval_end')[0]
  }

  get isWhole(): boolean {
    return this.#all('run_end').at(-1)?.status === 'completed'
  }

  get error(): ErrorInfo | undefined {
    return this.#all('run_end').at(-1)?.error
  }

  /** What the model read before the prompt. */
  get history(): Message[] {
    return withRecalled(this.#file.history, this.#all('memory_load')[0])
  }

  requestOf({ model, setup, seq }: JournalEventOf<'turn_start'>): CompletionRequest {
    const said = this.own.flatMap((event) => (event.seq < seq && 'message' in event && event.message) || [])
    return {
      model: model.modelId,
      ...withRetrieved(this.#file.setups[setup] ?? { tools: [], documents: [] }, this.retrieved),
      chatHistory: repairHistory([...this.history, ...said]),
    }
  }

  tools(): ToolDefinition[] {
    return this.turns.flatMap(({ start }) => this.#file.setups[start.setup]?.tools ?? [])
  }

  /** The runs of its sub-agents. */
  children(): { toolName: string; events: JournalEvent[] }[] {
    const { events } = this.#file
    return this.#all('tool_start').flatMap(({ turn, callId, toolName }) => {
      const key = internalCallId(turn, callId)
      const child = events.find(
        (event) =>
          event.type === 'run_start' && event.parent?.id === this.start.runId && event.parent.key === key,
      )
      return child ? { toolName, events: runEvents(events, child.runId) } : []
    })
  }

  #all<Type extends RunFact['type']>(type: Type): JournalEventOf<Type>[] {
    return this.own.filter((event): event is JournalEvent & JournalEventOf<Type> => event.type === type)
  }
}
