import { isStudioError } from '@greenroom/studio-client'
import type { AgentSettings, Definition, DefinitionProblem, HostedAgent } from '@greenroom/studio-types'
import { createContext, untrack } from 'svelte'
import { base } from '$app/paths'
import { Resource } from '../../data/resource.svelte.ts'
import { type Gateway, POLL } from '../../gateway/gateway.ts'
import { isRecord } from '../../json.ts'
import { Draft } from './draft.svelte.ts'
import { checkSettings, fromForm, type SettingsForm, toForm } from './settings-form.ts'

export type Path = DefinitionProblem['path']

export interface SavedAgent {
  agent: HostedAgent
  settings: AgentSettings
  version: number
}

/** How long typing must rest before the definition is checked. */
const CHECK_AFTER_MS = 350

export async function loadAgent({ api }: Gateway, name: string, signal: AbortSignal): Promise<SavedAgent> {
  const [agent, settings] = await Promise.all([
    api.getHostedAgent({ name }, { signal }),
    api.getAgentSettings({ name }, { signal }),
  ])
  return { agent, ...settings }
}

const releaseOf = ({ release, definition }: HostedAgent) => ({ version: release, value: definition })
const settingsOf = ({ version, settings }: Omit<SavedAgent, 'agent'>) => ({
  version,
  value: toForm(settings),
})

/** One agent, open for editing: what every tab of the builder works on. */
export class Builder {
  readonly gateway: Gateway
  readonly name: string
  readonly definition: Draft<Definition>
  readonly settings: Draft<SettingsForm>
  readonly secrets: Resource<string[]>
  readonly #saved: Resource<SavedAgent>
  readonly #first: SavedAgent
  readonly #check: Resource<DefinitionProblem[]>
  /** Until a save is tried, a field that is still empty is not called wrong. */
  #strict = $state(false)

  constructor(gateway: Gateway, saved: Resource<SavedAgent>, first: SavedAgent) {
    const { api, org, env } = gateway
    this.gateway = gateway
    this.name = first.agent.name
    this.#saved = saved
    this.#first = first
    const key = `greenroom-draft:${base}/${org}/${env}/${this.name}`
    this.definition = new Draft(`${key}/definition`, releaseOf(first.agent))
    this.settings = new Draft(`${key}/settings`, settingsOf(first))
    this.secrets = new Resource(
      async (signal) => (await api.listSecrets({}, { signal })).secrets.map(({ name }) => name),
      POLL,
    )
    const secretNames = $derived(this.secrets.value?.join())
    this.#check = new Resource(
      async (signal) => {
        const definition = $state.snapshot(this.definition.value)
        // A new secret can mend a problem.
        void secretNames
        await new Promise((resolve) => setTimeout(resolve, CHECK_AFTER_MS))
        return (await api.checkDefinition({ definition }, { signal })).problems
      },
      { keep: true },
    )
    $effect(() => {
      const latest = this.saved
      untrack(() => {
        this.definition.see(releaseOf(latest.agent))
        this.settings.see(settingsOf(latest))
      })
    })
  }

  /** What the server has, which is what answers calls. */
  get saved(): SavedAgent {
    return this.#saved.value ?? this.#first
  }

  refresh(): Promise<void> {
    return this.#saved.refresh()
  }

  get drafts(): Draft<object>[] {
    return [this.definition, this.settings]
  }

  get dirty(): boolean {
    return this.drafts.some((draft) => draft.dirty)
  }

  get outdated(): boolean {
    return this.drafts.some((draft) => draft.newer)
  }

  readonly #problems = $derived.by(() => {
    const all = [...(this.#check.value ?? []), ...checkSettings(this.settings.value)]
    const root = { ...this.definition.value, settings: this.settings.value }
    return all.filter(({ path }) => this.#strict || !isBlank(valueAt(root, path)))
  })

  /** The problems at a path and below it. Those of the settings are under `settings`. */
  problems(under: Path = []): DefinitionProblem[] {
    return this.#problems.filter(({ path }) => under.every((key, index) => path[index] === key))
  }

  /** Resolves to false when there are problems to mend, or a newer save to combine with first. */
  async save(note?: string): Promise<boolean> {
    const { name, definition, settings } = this
    const { api } = this.gateway
    this.#strict = true
    this.#check.value = (await api.checkDefinition({ definition: definition.value })).problems
    if (this.problems().length > 0 || this.outdated) return false
    try {
      await definition.save(async (value, based_on) =>
        releaseOf(await api.saveHostedAgent({ name, definition: value, based_on, note })),
      )
      await settings.save(async (value, if_version) =>
        settingsOf(await api.saveAgentSettings({ name, settings: fromForm(value), if_version })),
      )
    } catch (error) {
      await this.#saved.refresh()
      definition.see(releaseOf(this.saved.agent))
      settings.see(settingsOf(this.saved))
      if (isStudioError(error, 'conflict') && this.outdated) return false
      throw error
    }
    this.#strict = false
    await this.#saved.refresh()
    return true
  }

  discard(): void {
    this.#strict = false
    for (const draft of this.drafts) draft.discard()
  }
}

/** The gateway opens a refusal with its dotted place, which a sentence beside the field does not need. */
export function besideField({ message, path }: DefinitionProblem): string {
  return message.startsWith(String(path[0])) ? message.replace(/^\S+/, 'This') : message
}

function valueAt(root: unknown, path: Path): unknown {
  return path.reduce(
    (value, key) => (isRecord(value) || Array.isArray(value) ? Reflect.get(value, key) : undefined),
    root,
  )
}

function isBlank(value: unknown): boolean {
  return value === '' || value === null || (Array.isArray(value) && value.length === 0)
}

export const [useBuilder, provideBuilder] = createContext<Builder>()
