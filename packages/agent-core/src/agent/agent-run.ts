import type {
  JournalEvent,
  Message,
  RunFact,
  RunOptions,
  RunStarted,
  RunWarning,
} from '@greenroom/studio-types'
import { PromptCancelledError } from '../errors.ts'
import { withOverrides } from '../forks/overrides.ts'
import type { RunScope } from '../journal/run-scope.ts'
import type { CompletionModel } from '../model/model.ts'
import type { RetryPolicy } from '../model/retry.ts'
import type { CallContext } from '../tools/tool.ts'
import type { Agent, AgentConfig } from './agent.ts'
import { type AgentHook, callHooks, type HookFields, type ToolAction } from './hooks.ts'

export interface AgentRunInput {
  signal: AbortSignal
  /** Not needed, and not used, when the run has started before. */
  start?: Partial<Pick<RunStarted, 'targetId' | 'parent' | 'session' | 'options'>> & { message: Message }
  /** The messages of the thread before the prompt. */
  history?: Message[]
  /** The turns that a fork takes over with its prompt. They are recorded, and not run. */
  inherited?: RunFact[]
  /** The journal of the session's run before this one, if that did not complete. Memory may lack its end. */
  stoppedBefore?: JournalEvent[]
  /** Instead of the agent's own. */
  model?: CompletionModel
  price?: CallContext['price']
  warnings?: RunWarning[]
  hooks?: AgentHook[]
  retries?: RetryPolicy
}

/** What the parts of the loop share while one agent runs. It holds no progress: that is in the scope. */
export class AgentRun {
  readonly agent: Agent
  readonly config: Readonly<AgentConfig>
  readonly scope: RunScope
  readonly input: AgentRunInput
  readonly signal: AbortSignal
  readonly #hooks: AgentHook[]
  #observerFailure: { error: unknown } | undefined

  constructor(agent: Agent, scope: RunScope, input: AgentRunInput) {
    this.agent = withOverrides(agent, (scope.start ?? input.start)?.options)
    this.config = this.agent.config
    this.scope = scope
    this.input = input
    this.signal = input.signal
    this.#hooks = input.hooks ? [...agent.config.hooks, ...input.hooks] : agent.config.hooks
    if (agent.config.observers.length) scope.listen((event) => this.#observe(event))
  }

  get options(): RunOptions {
    return this.scope.start?.options ?? {}
  }

  /** The history and then this run's messages. */
  thread(): Message[] {
    const messages = [...(this.input.history ?? [])]
    for (const event of this.scope.events) {
      if (event.position !== undefined && 'message' in event && event.message) messages.push(event.message)
    }
    return messages
  }

  hook<Name extends keyof HookFields>(
    name: Name,
    fields: HookFields[Name],
  ): Promise<ToolAction | undefined> | undefined {
    return this.#hooks.length ? callHooks(this.#hooks, name, this.scope.id, fields) : undefined
  }

  /** Waits until all that was recorded is durable, and throws if the run must not go on. */
  async checkpoint(): Promise<void> {
    await this.scope.commit()
    this.assertActive()
  }

  assertActive(): void {
    if (this.scope.hasEnded) throw new PromptCancelledError()
    this.signal.throwIfAborted()
    this.throwObserverFailure()
  }

  throwObserverFailure(): void {
    if (this.#observerFailure) throw this.#observerFailure.error
  }

  #observe(event: JournalEvent): void {
    for (const { observer, failOnObserverError } of this.config.observers) {
      const notify = async (): Promise<unknown> => observer.onEvent(event)
      notify().catch((error) => {
        if (failOnObserverError || this.options.trace?.failOnObserverError)
          this.#observerFailure ??= { error }
      })
    }
  }
}
