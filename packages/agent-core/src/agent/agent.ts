import {
  type ContextDocument,
  type GenerationSettings,
  internalCallId,
  type Message,
  type RunOptions,
  userMessage,
} from '@greenroom/studio-types'
import { positiveInteger } from '../check-number.ts'
import type { DynamicSource } from '../knowledge/retrieve.ts'
import type { ToolIndex } from '../knowledge/tool-index.ts'
import type { McpServer } from '../mcp/mcp-server.ts'
import { McpTools } from '../mcp/mcp-tools.ts'
import { AgentSession, type SessionOptions } from '../memory/agent-session.ts'
import type { AgentMemory } from '../memory/run-memory.ts'
import type { CompletionModel } from '../model/model.ts'
import type { RetryPolicy } from '../model/retry.ts'
import type { CompiledSchema } from '../schema.ts'
import { type ApprovalPolicy, createTool, type Tool } from '../tools/tool.ts'
import type { ToolSet } from '../tools/tool-set.ts'
import type { AgentRun } from './agent-run.ts'
import type { GuardrailPolicy } from './guardrails.ts'
import type { AgentHook, AgentObserver } from './hooks.ts'
import { type PromptInput, PromptRequest } from './prompt-request.ts'
import { runAgent } from './run-agent.ts'

export interface AgentConfig<Output = unknown> {
  id: string
  model: CompletionModel
  name?: string
  description?: string
  instructions?: string
  documents: ContextDocument[]
  dynamicContext: DynamicSource[]
  tools: ToolSet
  dynamicTools: DynamicSource<ToolIndex>[]
  mcpServers: McpServer[]
  memory?: AgentMemory
  settings: GenerationSettings
  outputSchema?: CompiledSchema<Output>
  maxTurns: number
  toolConcurrency: number
  toolTimeoutMs: number
  retries: RetryPolicy
  hooks: AgentHook[]
  guardrails: GuardrailPolicy[]
  observers: { observer: AgentObserver; failOnObserverError: boolean }[]
  /** Messages that the model reads before the thread, and that are not part of it. */
  opening?: Message[]
  /** Set when the instructions belong to one session, so that they are deleted with it. */
  setupOwner?: string
  /** Set when `instructions` holds more than the agent's own. Gives all of it, with others in place of those. */
  instructionsWith?(own: string): string
  /** Gives the agent that stands in for this one, each time that a run starts or goes on. */
  forRun?(run: { runId: string; sessionId?: string; options?: RunOptions }): Promise<Agent<Output>>
  /** Set on an agent that brings its own loop, and with it a model and instructions that cannot be changed. */
  loop?(run: AgentRun): Promise<void>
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
  /** Present if the agent has MCP servers. */
  readonly mcp: McpTools | undefined

  constructor(config: AgentConfig<Output>) {
    this.id = config.id
    this.config = config
    this.tools = config.tools
    this.mcp = config.mcpServers.length ? new McpTools(this) : undefined
    this.mcp?.mount()
    Object.defineProperty(this, marker, { value: true })
  }

  /** In a list of messages, the last is the prompt and the rest is history. */
  prompt(input: PromptInput): PromptRequest<Output> {
    return new PromptRequest(this, input)
  }

  /** A conversation in the agent's memory. */
  session(sessionId: string, options: SessionOptions = {}): AgentSession<Output> {
    return new AgentSession(this, sessionId, options)
  }

  /** A static or a dynamic tool. Of several with one name, the static one and then the first is the agent's. */
  findTool(name: string): Tool | undefined {
    let tool = this.tools.get(name)
    for (const { index } of this.config.dynamicTools) tool ??= index.tools.get(name)
    return tool
  }

  /** The static tools, and then the dynamic ones. */
  allTools(): Tool[] {
    const dynamic = this.config.dynamicTools.flatMap(({ index }) => [...index.tools])
    return [...new Set([...this.tools, ...dynamic.filter((tool) => this.findTool(tool.name) === tool)])]
  }

  /** The agent as another's tool. It runs as a child run, and can pause its parent. */
  asTool({ maxTurns, ...options }: AgentToolOptions = {}): Tool<{ prompt: string }, string> {
    if (maxTurns !== undefined) positiveInteger(maxTurns, 'maxTurns')
    const tool = createTool({
      ...options,
      name: options.name ?? this.id,
      description: options.description ?? this.config.description ?? `Ask ${this.config.name ?? this.id}.`,
      input: { type: 'object', properties: { prompt: { type: 'string' } }, required: ['prompt'] },
      execute: () => '',
    })
    return {
      ...tool,
      resumable: true,
      agent: this,
      execute: async ({ prompt }, { scope, turn, callId, signal, userId, context: metadata, price }) => {
        const key = internalCallId(turn, callId)
        const start = {
          parent: { id: scope.id, key },
          message: userMessage(prompt),
          options: { maxTurns, userId, metadata },
        }
        const { output } = await runAgent(this, scope.child(key), { start, signal, price })
        return output
      },
    }
  }
}
