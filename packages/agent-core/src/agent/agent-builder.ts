import type { GenerationSettings, MemoryStore, ProviderMetadata, ToolChoice } from '@greenroom/studio-types'
import { checkTimeout, positiveInteger } from '../check-number.ts'
import type { DynamicContextOptions, DynamicSource, RetrievalOptions } from '../knowledge/retrieve.ts'
import type { SearchIndex } from '../knowledge/search-index.ts'
import type { ToolIndex } from '../knowledge/tool-index.ts'
import type { McpServer } from '../mcp/mcp-server.ts'
import type { MemoryOptions } from '../memory/run-memory.ts'
import { assertModel, type CompletionModel } from '../model/model.ts'
import { changeRetries, defaultRetryPolicy, type RetryPolicy } from '../model/retry.ts'
import { compileSchema, type Infer, type Schema } from '../schema.ts'
import { DEFAULT_TOOL_TIMEOUT_MS } from '../tools/invoke-tool.ts'
import type { Tool } from '../tools/tool.ts'
import { ToolSet, type ToolSource } from '../tools/tool-set.ts'
import { Agent, type AgentConfig } from './agent.ts'
import type { GuardrailPolicy } from './guardrails.ts'
import type { AgentHook, AgentObserver } from './hooks.ts'

export class AgentBuilder<Output = undefined> {
  #config: AgentConfig

  constructor(id: string, model: CompletionModel) {
    if (!id?.trim()) throw new TypeError('An agent needs an id.')
    assertModel(model)
    this.#config = {
      id,
      model,
      documents: [],
      dynamicContext: [],
      tools: new ToolSet(),
      dynamicTools: [],
      mcpServers: [],
      settings: {},
      maxTurns: 20,
      toolConcurrency: 1,
      toolTimeoutMs: DEFAULT_TOOL_TIMEOUT_MS,
      retries: defaultRetryPolicy,
      hooks: [],
      guardrails: [],
      observers: [],
    }
  }

  name(name: string): this {
    return this.#with({ name })
  }

  description(description: string): this {
    return this.#with({ description })
  }

  /** Repeated calls are joined by a blank line. */
  instructions(text: string): this {
    const { instructions } = this.#config
    return this.#with({ instructions: instructions ? `${instructions}\n\n${text}` : text })
  }

  /** A document that goes with every model call. */
  context(text: string, id?: string): this {
    const { documents } = this.#config
    return this.#with({ documents: [...documents, { id: id ?? `static_doc_${documents.length}`, text }] })
  }

  /** Each run searches the index for its prompt, and the hits go with its model calls. */
  dynamicContext(index: SearchIndex, options: DynamicContextOptions = {}): this {
    return this.#with({ dynamicContext: [...this.#config.dynamicContext, toSource(index, options)] })
  }

  /** Each run searches the index for its prompt, and may call only the tools that it found. */
  dynamicTools(index: ToolIndex, options: RetrievalOptions = {}): this {
    if (!index?.tools) throw new TypeError('Dynamic tools need an index from createToolIndex().')
    return this.#with({ dynamicTools: [...this.#config.dynamicTools, toSource(index, options)] })
  }

  /** The servers' tools join the agent's own, and follow the servers' lists. */
  mcp(servers: McpServer | McpServer[]): this {
    const mcpServers = [...new Set(this.#config.mcpServers.concat(servers))]
    const twin = mcpServers.find((server) =>
      mcpServers.some((other) => other !== server && other.name === server.name),
    )
    if (twin) throw new TypeError(`Two MCP servers have the name ${JSON.stringify(twin.name)}.`)
    return this.#with({ mcpServers })
  }

  /** Runs in a session take their history from the store, and add to it. */
  memory(store: MemoryStore, { maxMessages }: MemoryOptions = {}): this {
    if (typeof store?.load !== 'function') throw new TypeError('Memory needs a store, such as stores.memory.')
    if (maxMessages !== undefined) positiveInteger(maxMessages, 'maxMessages')
    return this.#with({ memory: { store, maxMessages } })
  }

  tool(tool: Tool): this {
    return this.tools([tool])
  }

  /** A list of tools, or a record of AI SDK tools by name. */
  tools(tools: ToolSource): this {
    this.#config.tools.add(tools)
    return this
  }

  settings(settings: GenerationSettings): this {
    return this.#with({ settings: { ...this.#config.settings, ...settings } })
  }

  temperature(temperature: number): this {
    return this.settings({ temperature })
  }

  maxTokens(maxTokens: number): this {
    return this.settings({ maxTokens })
  }

  /** `required` and a named function hold for a run's first model call, so that the run can end. */
  toolChoice(toolChoice: ToolChoice): this {
    return this.settings({ toolChoice })
  }

  /** Options by provider name, such as `{ openai: { reasoningEffort: 'low' } }`. */
  providerOptions(providerOptions: ProviderMetadata): this {
    return this.settings({ providerOptions })
  }

  /** The answer must be JSON that fits the schema. A response then has it as `object`. */
  outputSchema<const S extends Schema>(schema: S): AgentBuilder<Infer<S>> {
    const typed: AgentBuilder<unknown> = this.#with({ outputSchema: compileSchema(schema, 'The answer') })
    return typed as AgentBuilder<Infer<S>>
  }

  /** The most model calls in one run. Defaults to 20. */
  defaultMaxTurns(maxTurns: number): this {
    return this.#with({ maxTurns: positiveInteger(maxTurns, 'maxTurns') })
  }

  /** How many calls of one turn run at a time. Defaults to 1. */
  toolConcurrency(limit: number): this {
    return this.#with({ toolConcurrency: positiveInteger(limit, 'toolConcurrency') })
  }

  /** For tools with no `timeoutMs` of their own. Defaults to ten minutes. */
  toolTimeout(toolTimeoutMs: number): this {
    return this.#with({ toolTimeoutMs: checkTimeout(toolTimeoutMs, 'toolTimeout') })
  }

  retries(policy: Partial<RetryPolicy>): this {
    return this.#with({ retries: changeRetries(this.#config.retries, policy) })
  }

  hook(hook: AgentHook): this {
    return this.#with({ hooks: [...this.#config.hooks, hook] })
  }

  guardrails(policies: GuardrailPolicy | GuardrailPolicy[]): this {
    for (const { input = [], output = [] } of [policies].flat()) {
      for (const { timeoutMs } of [...input, ...output])
        if (timeoutMs !== undefined) checkTimeout(timeoutMs, "A guardrail's timeoutMs")
    }
    return this.#with({ guardrails: this.#config.guardrails.concat(policies) })
  }

  observe(
    observer: AgentObserver,
    { failOnObserverError = false }: { failOnObserverError?: boolean } = {},
  ): this {
    return this.#with({ observers: [...this.#config.observers, { observer, failOnObserverError }] })
  }

  build(): Agent<Output> {
    return new Agent({ ...this.#config, tools: new ToolSet(this.#config.tools) } as AgentConfig<Output>)
  }

  #with(changes: Partial<AgentConfig>): this {
    this.#config = { ...this.#config, ...changes }
    return this
  }
}

function toSource<Index extends SearchIndex>(
  index: Index,
  { topK = 4, ...options }: DynamicContextOptions,
): DynamicSource<Index> {
  if (typeof index?.search !== 'function')
    throw new TypeError(
      'An index needs a search method. Make one with createKeywordIndex() or createVectorIndex().',
    )
  return { ...options, index, topK: positiveInteger(topK, 'topK') }
}
