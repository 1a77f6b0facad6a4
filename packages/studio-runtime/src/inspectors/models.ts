import {
  type modelRoutes,
  notFound,
  StudioError,
  type StudioModelDefinition,
  type StudioModelProviderConfig,
  type StudioModelSummary,
  type StudioModelsConfig,
  toErrorInfo,
} from '@greenroom/studio-types'
import type { ModelRegistry, StudioModelProvider } from '../agents/model-registry.ts'
import type { Api, RuntimeContext } from '../feature.ts'
import { withPatience } from './patience.ts'

const FRESH_MS = { listed: 5 * 60_000, failed: 15_000 }

interface Listing {
  models: StudioModelDefinition[]
  warning?: string
}

/** What a provider lists. Only the first caller waits: later ones get the last answer while a new one is fetched. */
class ListedModels {
  readonly #provider: StudioModelProvider
  #latest: Promise<Listing> | undefined
  #staleAt = Infinity

  constructor(provider: StudioModelProvider) {
    this.#provider = provider
  }

  async get(): Promise<Listing> {
    this.#latest ??= this.#fetch([])
    const listing = await this.#latest
    if (Date.now() >= this.#staleAt) {
      this.#fetch(listing.models).then((fresh) => {
        this.#latest = Promise.resolve(fresh)
      })
    }
    return listing
  }

  async #fetch(known: StudioModelDefinition[]): Promise<Listing> {
    this.#staleAt = Infinity
    try {
      const list = await withPatience(
        async (signal) => (await this.#provider.listModels?.({ signal })) ?? { data: [] },
      )
      if (!Array.isArray(list.data) || list.data.some((model) => typeof model?.id !== 'string'))
        throw new Error('listModels must give { data: [{ id }] }.')
      this.#staleAt = Date.now() + FRESH_MS.listed
      return {
        models: list.data.map(({ id, name, description, type, createdAt, ownedBy, contextLength }) => {
          const metadata = defined({ type, createdAt, ownedBy, contextLength })
          return { id, name, description, metadata: Object.keys(metadata).length ? metadata : undefined }
        }),
      }
    } catch (error) {
      this.#staleAt = Date.now() + FRESH_MS.failed
      return { models: known, warning: `Could not list models: ${toErrorInfo(error).message}` }
    }
  }
}

function defined<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value != null)) as Partial<Fields>
}

/** Declared fields win over listed ones. A model that the configuration only names is in the menu too. */
function providerConfig(
  registry: ModelRegistry,
  provider: StudioModelProvider,
  { models: listed, warning }: Listing = { models: [] },
): StudioModelProviderConfig {
  const { id: providerId, name, defaultModel, metadata } = provider
  const named = [
    registry.default,
    ...[...registry.policies.values()].flatMap((policy) => [policy.default, ...(policy.allowed ?? [])]),
  ]
    .flatMap((ref) => (ref?.startsWith(`${providerId}:`) ? ref.slice(providerId.length + 1) : []))
    .concat(defaultModel ?? [])
    .filter((id) => id !== '*')
    .map((id): StudioModelDefinition => ({ id }))
  const models = new Map<string, StudioModelSummary>()
  for (const model of [...named, ...listed, ...(provider.models ?? [])]) {
    const { id } = model
    const known = models.get(id)
    const merged = known?.metadata && { metadata: { ...known.metadata, ...model.metadata } }
    models.set(id, {
      ...known,
      ...defined(model),
      ...merged,
      id,
      ref: `${providerId}:${id}`,
      providerId,
      providerName: name,
    })
  }
  return { id: providerId, name, defaultModel, models: [...models.values()].sort(byRef), metadata, warning }
}

const byRef = (a: StudioModelSummary, b: StudioModelSummary): number => a.ref.localeCompare(b.ref, 'en')

/** Asks no provider, so `/config` never waits for one. */
export function modelsConfig(registry: ModelRegistry): StudioModelsConfig | undefined {
  if (!registry.isConfigured) return undefined
  return {
    providers: [...registry.providers.values()].map((provider) => providerConfig(registry, provider)),
    default: registry.default,
    agents: Object.fromEntries(registry.policies),
  }
}

export function createModelApi({ agents }: RuntimeContext): Api<typeof modelRoutes> {
  const registry = agents.models
  const providers = [...registry.providers.values()]
  const listed = new Map(providers.map((provider) => [provider, new ListedModels(provider)]))
  const read = async (provider: StudioModelProvider): Promise<StudioModelProviderConfig> =>
    providerConfig(registry, provider, await listed.get(provider)?.get())

  return {
    async listModels() {
      if (!registry.isConfigured)
        throw new StudioError('not_found', 'Studio has no model providers. Pass options.models.')
      return { providers: await Promise.all(providers.map(read)), defaultModel: registry.default }
    },
    getModelProvider({ providerId }) {
      const provider = registry.providers.get(providerId)
      if (!provider) throw notFound('model provider', providerId)
      return read(provider)
    },
    async listAgentModels({ agentId }) {
      agents.get(agentId)
      const allowed = registry.policyOf(agentId)?.allowed
      const usable = providers.filter(({ id }) => allowed?.some((ref) => ref.startsWith(`${id}:`)) ?? true)
      const configs = await Promise.all(usable.map(read))
      const warnings = configs.flatMap(({ id, warning }) => (warning ? { providerId: id, warning } : []))
      return {
        agentId,
        defaultModel: registry.defaultFor(agentId),
        models: configs
          .flatMap(({ models }) => models)
          .filter(({ ref }) => registry.allows(agentId, ref))
          .sort(byRef),
        warnings: warnings.length ? warnings : undefined,
      }
    },
  }
}
