import {
  type ContextDocument,
  type GenerationSettings,
  internalCallId,
  type Message,
  userMessage,
} from '@greenroom/studio-types'
import type { CompletionModel } from '../model/model.ts'
import type { RetryPolicy } from '../model/retry.ts'
import type { CompiledSchema } from '../schema.ts'
import { type ApprovalPolicy, createTool, type Tool } from '../tools/tool.ts'
import type { ToolSet } from '../tools/tool-set.ts'
import type { GuardrailPolicy } from './guardrails.ts'
import type { AgentHook, AgentObserver } from './hooks.ts'
import { PromptRequest } from './prompt-request.ts'
import { runAgent } from './run-agent.ts'

export interface AgentConfig<Output = unknown> {
  id: string
  model: CompletionModel
  name?: string
  description?: string
  instructions?: string
  documents: ContextDocument[]
  tools: ToolSet
  settings: GenerationSettings
  outputSchema?: CompiledSchema<Output>
  maxTurns: number
  toolConcurrency: number
  toolTimeoutMs: number
  retries: RetryPolicy
  hooks: AgentHook[]
  guardrails: GuardrailPolicy[]
  observers: { observer: AgentObserver; failOnObserverError: boolean }[]
}

export interface AgentToolOptions {
  /** Defaults to the agent's id. */
  name?: string
  description?: string
  maxTurns?: number
  approval?: boolean | ApprovalPolicy<{ prompt: string }>
  timeoutMs?: number
}

const marker = Symbol.for('greenroom.agent')

export function isAgent(value: unknown): value is Agent {
  return typeof value === 'object' && value !== null && marker in value
}

/** Made by `AgentBuilder`. `Output` is the type of its output schema. */
export class Agent<Output = unknown> {
  readonly id: string
  readonly config: Readonly<AgentConfig<Output>>
  /** Live: a tool added here is offered from the next model call on. */
  readonly tools: ToolSet

  constructor(config: AgentConfig<Output>) {
    this.id = config.id
    this.config = config
    this.tools = config.tools
    Object.defineProperty(this, marker, { value: true })
  }

  /** In a list of messages, the last is the prompt and the rest is history. */
  prompt(input: string | Message | Message[]): PromptRequest<Output> {
    const messages = typeof input === 'string' ? [userMessage(input)] : [input].flat()
    const prompt = messages.pop()
    if (!prompt) throw new TypeError('A prompt needs at least one message.')
    return new PromptRequest(this, prompt, messages)
  }

  /** The agent as another's tool. It runs as a child run, and can pause its parent. */
  asTool({ maxTurns, ...options }: AgentToolOptions = {}): Tool<{ prompt: string }, string> {
    const tool = createTool({
      name: this.id,
      description: this.config.description ?? `Ask ${this.config.name ?? this.id}.`,
      ...options,
      input: { type: 'object', properties: { prompt: { type: 'string' } }, required: ['prompt'] },
      execute: () => '',
    })
    return {
      ...tool,
      resumable: true,
      agent: this,
      execute: async ({ prompt }, { scope, turn, callId, signal, userId, context: metadata }) => {
        const key = internalCallId(turn, callId)
        const start = {
          parent: { id: scope.id, key },
          message: userMessage(prompt),
          options: { maxTurns, userId, metadata },
        }
        const { output } = await runAgent(this, scope.child(key), { start, signal })
        return output
      },
    }
  }
}
