import { isStudioError } from '@greenroom/studio-client'
import type { AgentSettings, DefinitionProblem } from '@greenroom/studio-types'
import { createContext, untrack } from 'svelte'
import { base } from '#lib/links.ts'
import type { Resource } from '../../data/resource.svelte.ts'
import type { Gateway } from '../../gateway/gateway.ts'
import { isRecord } from '../../json.ts'
import { Draft } from './draft.svelte.ts'
import { checkSettings, fromForm, type SettingsForm, toForm } from './settings-form.ts'

export type Path = DefinitionProblem['path']

export interface SavedSettings {
  settings: AgentSettings
  version: number
}

const settingsOf = ({ version, settings }: SavedSettings) => ({ version, value: toForm(settings) })

/** The settings of an agent of any kind, open for editing. `Builder` adds a no-code agent's definition. */
export class SettingsEditor<Saved extends SavedSettings = SavedSettings> {
  readonly gateway: Gateway
  readonly name: string
  readonly settings: Draft<SettingsForm>
  /** For the release that the next save makes, wherever that save is started. */
  note = $state('')
  /** What the keys of its drafts start with. */
  protected readonly key: string
  readonly #saved: Resource<Saved>
  readonly #first: Saved
  /** Until a save is tried, a field that is still empty is not called wrong. */
  #strict = $state(false)

  constructor(gateway: Gateway, name: string, saved: Resource<Saved>, first: Saved) {
    this.gateway = gateway
    this.name = name
    this.#saved = saved
    this.#first = first
    this.key = `greenroom-draft:${base}/${gateway.org}/${gateway.env}/${name}`
    this.settings = new Draft(`${this.key}/settings`, settingsOf(first))
    $effect(() => {
      const latest = this.saved
      untrack(() => this.see(latest))
    })
  }

  /** The newest release, of an agent that has them. */
  get release(): number | undefined {
    return undefined
  }

  /** What the server has, which is what answers calls. */
  get saved(): Saved {
    return this.#saved.value ?? this.#first
  }

  refresh(): Promise<void> {
    return this.#saved.refresh()
  }

  get drafts(): Draft<object>[] {
    return [this.settings]
  }

  get dirty(): boolean {
    return this.drafts.some((draft) => draft.dirty)
  }

  get outdated(): boolean {
    return this.drafts.some((draft) => draft.newer)
  }

  readonly #problems = $derived.by(() => {
    const { root, problems } = this.inspect()
    return problems.filter(({ path }) => this.#strict || !isBlank(valueAt(root, path)))
  })

  /** The problems at a path and below it. Those of the settings are under `settings`. */
  problems(under: Path = []): DefinitionProblem[] {
    return this.#problems.filter(({ path }) => under.every((key, index) => path[index] === key))
  }

  /** Resolves to false when there are problems to mend, or a newer save to combine with first. */
  async save(): Promise<boolean> {
    this.#strict = true
    if (this.problems().length > 0 || this.outdated) return false
    try {
      await this.send()
    } catch (error) {
      await this.refresh()
      this.see(this.saved)
      if (isStudioError(error, 'conflict') && this.outdated) return false
      throw error
    }
    this.#strict = false
    this.note = ''
    await this.refresh()
    return true
  }

  discard(): void {
    this.#strict = false
    this.note = ''
    for (const draft of this.drafts) draft.discard()
  }

  /** What is wrong with the drafts, and the value that its paths lead into. */
  protected inspect(): { root: object; problems: DefinitionProblem[] } {
    return { root: { settings: this.settings.value }, problems: checkSettings(this.settings.value) }
  }

  protected see(saved: Saved): void {
    this.settings.see(settingsOf(saved))
  }

  protected send(): Promise<void> {
    const { name, gateway } = this
    return this.settings.save(async (value, if_version) =>
      settingsOf(await gateway.api.saveAgentSettings({ name, settings: fromForm(value), if_version })),
    )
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

export const [useEditor, provideEditor] = createContext<SettingsEditor>()
