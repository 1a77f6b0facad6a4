import type { CompletionModel } from '@greenroom/agent-core'
import { assertModel } from '@greenroom/agent-core/engine'
import {
  createValidator,
  type JsonObject,
  type RunWarning,
  type StudioAgentModelPolicyConfig,
  StudioError,
  StudioModelDefinition,
  type StudioModelRef,
  toErrorInfo,
  type Usage,
} from '@greenroom/studio-types'

export interface ModelList {
  data: {
    id: string
    name?: string
    description?: string
    type?: string
    createdAt?: number
    ownedBy?: string
    contextLength?: number
  }[]
}

export interface StudioModelProvider {
  id: string
  name?: string
  defaultModel?: string
  models?: StudioModelDefinition[]
  createCompletionModel(model: string): CompletionModel
  /** Adds to `models`. Its answer is cached, and its failure is a warning. */
  listModels?(options: { signal: AbortSignal }): Promise<ModelList>
  metadata?: JsonObject
}

export interface StudioAgentModelPolicy {
  default?: StudioModelRef
  /** `provider:*` allows all of a provider. Absent, every model is allowed. */
  allowed?: StudioModelRef[]
}

export interface StudioModelConfig {
  providers: StudioModelProvider[]
  default?: StudioModelRef
  /** By agent id. The policy under `*` is that of every agent with none of its own. */
  agents?: Record<string, StudioAgentModelPolicy>
}

export interface ModelChoice {
  /** Absent, the agent uses its own model. */
  ref?: string
  warnings: RunWarning[]
}

const checkDefinition = createValidator(StudioModelDefinition, 'A model')

/** The models that Studio may put in place of an agent's own, who may use them, and what they cost. */
export class ModelRegistry {
  readonly isConfigured: boolean
  readonly providers: Map<string, StudioModelProvider> = new Map()
  readonly policies: Map<string, StudioAgentModelPolicyConfig> = new Map()
  readonly default: string | undefined
  readonly #definitions = new Map<string, StudioModelDefinition>()
  readonly #preferred = new Map<string, string>()
  readonly #refs = new WeakMap<CompletionModel, string>()
  readonly #isFixed: (agentId: string) => boolean

  /** Throws a `TypeError` for a configuration that no run could use. */
  constructor(config?: StudioModelConfig, isFixed: (agentId: string) => boolean = () => false) {
    this.#isFixed = isFixed
    this.isConfigured = config !== undefined
    try {
      for (const provider of config?.providers ?? []) this.#addProvider(provider)
      this.default = config?.default === undefined ? undefined : this.#parse(config.default).ref
      for (const [agentId, policy] of Object.entries(config?.agents ?? {})) this.#addPolicy(agentId, policy)
    } catch (error) {
      throw new TypeError(`options.models: ${toErrorInfo(error).message}`)
    }
  }

  /** An agent with a loop of its own may use no other model, whatever the configuration says. */
  policyOf(agentId: string): StudioAgentModelPolicyConfig | undefined {
    if (this.#isFixed(agentId)) return { allowed: [] }
    return this.policies.get(agentId) ?? this.policies.get('*')
  }

  allows(agentId: string, ref: string): boolean {
    const allowed = this.policyOf(agentId)?.allowed
    return !allowed || allowed.includes(ref) || allowed.includes(`${ref.split(':', 1)[0]}:*`)
  }

  /** Sets or clears the model that an agent's own settings ask for, which comes before any default. */
  prefer(agentId: string, ref: string | undefined): void {
    if (ref === undefined) this.#preferred.delete(agentId)
    else this.#preferred.set(agentId, ref)
  }

  defaultFor(agentId: string): string | undefined {
    const ref = this.#preferred.get(agentId) ?? this.policyOf(agentId)?.default ?? this.default
    return ref !== undefined && this.allows(agentId, ref) ? ref : undefined
  }

  /** The request's model, else the session's, else the default. Throws `bad_request` for a request that may not be met. */
  choose(agentId: string, requested: StudioModelRef | undefined, remembered: unknown): ModelChoice {
    const passOver = (message: string): ModelChoice => ({
      ref: this.defaultFor(agentId),
      warnings: [{ kind: 'model', message }],
    })
    if (requested !== undefined) {
      if (!this.isConfigured)
        return passOver('Studio has no model providers, so the agent used its own model.')
      return { ref: this.#permitted(agentId, requested), warnings: [] }
    }
    if (typeof remembered !== 'string' || !this.isConfigured)
      return { ref: this.defaultFor(agentId), warnings: [] }
    try {
      return { ref: this.#permitted(agentId, remembered), warnings: [] }
    } catch (error) {
      return passOver(`The session's model was not used. ${toErrorInfo(error).message}`)
    }
  }

  create(ref: string): CompletionModel {
    const { provider, modelId } = this.#parse(ref)
    try {
      const model = provider.createCompletionModel(modelId)
      assertModel(model)
      this.#refs.set(model, ref)
      return model
    } catch (error) {
      throw new StudioError('bad_request', `The model ${ref} cannot be used: ${toErrorInfo(error).message}`)
    }
  }

  /** An agent's own model is known by its provider's name, of which `openai.responses` also matches `openai`. */
  describe(model: CompletionModel): { ref: string; definition: StudioModelDefinition } | undefined {
    if (this.#definitions.size === 0) return undefined
    const { provider, modelId } = model
    const chosen = this.#refs.get(model)
    for (const ref of chosen
      ? [chosen]
      : [`${provider}:${modelId}`, `${provider.split('.', 1)[0]}:${modelId}`]) {
      const definition = this.#definitions.get(ref)
      if (definition) return { ref, definition }
    }
    return undefined
  }

  /** For `AgentRunInput.price`. Cached tokens are part of the input, and reasoning part of the output. */
  readonly price = (model: CompletionModel, usage: Usage): number | undefined => {
    const price = this.describe(model)?.definition.price
    // A provider that reports no usage has not worked for free.
    if (!price || usage.totalTokens === 0) return undefined
    const { input, output, cachedInput = input, cacheWrite = input } = price
    const { inputTokens, outputTokens, cachedInputTokens: read, cacheCreationInputTokens: written } = usage
    const fresh = Math.max(inputTokens - read - written, 0)
    return (fresh * input + read * cachedInput + written * cacheWrite + outputTokens * output) / 1e6
  }

  #addProvider(provider: StudioModelProvider): void {
    const { id, models = [] } = provider
    if (!id || id.includes(':') || this.providers.has(id))
      throw new Error(`The provider id ${JSON.stringify(id)} must be unique, not empty and free of colons.`)
    if (typeof provider.createCompletionModel !== 'function')
      throw new Error(`The provider ${id} needs a createCompletionModel function.`)
    this.providers.set(id, provider)
    for (const model of models) {
      const problem = checkDefinition(model)
      if (problem) throw new Error(`In the provider ${id}, ${problem}`)
      this.#definitions.set(`${id}:${model.id}`, model)
    }
  }

  #addPolicy(agentId: string, policy: StudioAgentModelPolicy): void {
    const config: StudioAgentModelPolicyConfig = {
      allowed: policy.allowed?.map((ref) => this.#parse(ref).ref),
    }
    this.policies.set(agentId, config)
    if (policy.default !== undefined) config.default = this.#permitted(agentId, policy.default)
  }

  #permitted(agentId: string, given: StudioModelRef): string {
    const { ref, modelId } = this.#parse(given)
    if (modelId === '*') throw new StudioError('bad_request', `${ref} names no one model.`)
    if (this.allows(agentId, ref)) return ref
    const allowed = this.policyOf(agentId)?.allowed?.join(', ') || 'only its own model'
    throw new StudioError('bad_request', `The agent ${agentId} may not use ${ref}. It may use ${allowed}.`)
  }

  /** A ref is split at its first colon, since model ids such as `llama3:8b` hold others. */
  #parse(given: StudioModelRef): { ref: string; provider: StudioModelProvider; modelId: string } {
    const text = typeof given === 'string' ? given : `${given.provider}:${given.model}`
    const [, providerId, modelId] = /^([^:]+):(.+)$/.exec(text.trim()) ?? []
    if (!providerId || !modelId)
      throw new StudioError(
        'bad_request',
        `The model ${JSON.stringify(text)} must have the form provider:model.`,
      )
    const provider = this.providers.get(providerId)
    if (provider) return { ref: `${providerId}:${modelId}`, provider, modelId }
    const known = [...this.providers.keys()].join(', ')
    throw new StudioError(
      'bad_request',
      `There is no model provider ${JSON.stringify(providerId)}. ${known ? `There are: ${known}.` : 'None is configured.'}`,
    )
  }
}
