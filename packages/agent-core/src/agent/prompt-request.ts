import {
  type AgentRunStreamEvent,
  type AgentTraceOptions,
  createValidator,
  type JsonObject,
  Message,
  noUsage,
  type PromptResponse,
  type RunOptions,
  toErrorInfo,
  userMessage,
} from '@greenroom/studio-types'
import { BatchQueue } from '../batch-queue.ts'
import { positiveInteger } from '../check-number.ts'
import { untilAborted } from '../concurrency.ts'
import { directJournal } from '../journal/direct-journal.ts'
import { stopRun } from '../journal/end-run.ts'
import { newId } from '../journal/journal.ts'
import { changeRetries, type RetryPolicy } from '../model/retry.ts'
import type { Agent } from './agent.ts'
import type { AgentRunInput } from './agent-run.ts'
import type { AgentHook } from './hooks.ts'
import {
  type ApprovalHandler,
  type PauseHandlers,
  type QuestionHandler,
  resolveWith,
} from './pause-handlers.ts'
import { type AgentAnswer, runAgent } from './run-agent.ts'

export type PromptInput = string | Message | Message[]

export type AgentResponse<Output> = PromptResponse & AgentAnswer<Output>

const checkPrompt = createValidator(Message, 'it')

/** A run of an agent with no Studio. Set it up, then `send()` or `stream()` it. */
export class PromptRequest<Output> {
  readonly #agent: Agent<Output>
  readonly #message: Message
  readonly #options: RunOptions
  readonly #input: Partial<AgentRunInput>
  readonly #handlers: PauseHandlers = {}

  constructor(agent: Agent<Output>, input: PromptInput, options: RunOptions = {}) {
    const history = typeof input === 'string' ? [userMessage(input)] : [input].flat()
    const message = history.pop()
    if (!message) throw new TypeError('A prompt needs at least one message.')
    const problem = checkPrompt(message)
    if (problem) throw new TypeError(`The prompt is not a message: ${problem}`)
    this.#options = options
    this.#agent = agent
    this.#message = message
    this.#input = { history }
  }

  maxTurns(maxTurns: number): this {
    return this.#set(this.#options, { maxTurns: positiveInteger(maxTurns, 'maxTurns') })
  }

  withToolConcurrency(limit: number): this {
    return this.#set(this.#options, { toolConcurrency: positiveInteger(limit, 'toolConcurrency') })
  }

  withTrace(trace: AgentTraceOptions): this {
    return this.#set(this.#options, { trace, userId: this.#options.userId ?? trace.userId })
  }

  /** Tools get it as `context`. */
  withMetadata(metadata: JsonObject): this {
    return this.#set(this.#options, { metadata })
  }

  withHistory(history: Message[]): this {
    return this.#set(this.#input, { history })
  }

  withSignal(signal: AbortSignal): this {
    return this.#set(this.#input, { signal })
  }

  withHook(hook: AgentHook): this {
    return this.#set(this.#input, { hooks: [...(this.#input.hooks ?? []), hook] })
  }

  withCompletionRetries(retries: Partial<RetryPolicy>): this {
    return this.#set(this.#input, { retries: changeRetries(this.#agent.config.retries, retries) })
  }

  /** Decides gated calls, those of sub-agents too. */
  approvals(approvals: ApprovalHandler): this {
    return this.#set(this.#handlers, { approvals })
  }

  /** Answers `ask_question`. */
  questions(questions: QuestionHandler): this {
    return this.#set(this.#handlers, { questions })
  }

  /** Rejects with what made the run fail, or with the reason of an aborted signal. */
  send(): Promise<AgentResponse<Output>> {
    return this.#run(this.#input.signal ?? new AbortController().signal, () => undefined)
  }

  /** Ends with `final`, one `error` or a `run_status` of `cancelled`. Leaving the loop cancels the run. */
  async *stream(): AsyncGenerator<AgentRunStreamEvent> {
    const queue = new BatchQueue<AgentRunStreamEvent>()
    const leaving = new AbortController()
    const { signal } = this.#input
    let hasStarted = false
    this.#run(signal ? AbortSignal.any([signal, leaving.signal]) : leaving.signal, (event) => {
      hasStarted = true
      queue.push(event)
    })
      .catch((error) => {
        if (hasStarted) return
        // A run that never started has no journal to tell of its end.
        const ended = { runId: newId(), usage: noUsage }
        queue.push(
          signal?.aborted
            ? { type: 'run_status', status: 'cancelled', ...ended }
            : { type: 'error', error: toErrorInfo(error), ...ended },
        )
      })
      .finally(() => queue.end())
    try {
      for await (const batch of queue) yield* batch
    } finally {
      leaving.abort()
    }
  }

  async #run(
    signal: AbortSignal,
    emit: (event: AgentRunStreamEvent) => void,
  ): Promise<AgentResponse<Output>> {
    let response: PromptResponse | undefined
    const journal = directJournal({
      stream: emit,
      record(_, shown) {
        for (const event of shown) {
          if (event.type === 'final') {
            const { type, seq, ...fields } = event
            response = fields
          }
          emit(event)
        }
      },
      resolve: (pause) => resolveWith(this.#handlers, pause),
    })
    const start = { message: this.#message, options: { ...this.#options } }
    try {
      const { object } = await untilAborted(
        runAgent(this.#agent, journal.root, { ...this.#input, start, signal }),
        signal,
      )
      if (!response) throw signal.reason
      return object === undefined ? response : { ...response, object }
    } finally {
      stopRun(journal.root, 'cancelled')
    }
  }

  #set<Target extends object>(target: Target, changes: Partial<Target>): this {
    Object.assign(target, changes)
    return this
  }
}
