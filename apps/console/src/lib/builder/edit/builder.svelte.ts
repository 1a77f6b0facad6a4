import type { Definition, DefinitionProblem, HostedAgent } from '@greenroom/studio-types'
import { createContext } from 'svelte'
import { Resource } from '../../data/resource.svelte.ts'
import { type Gateway, POLL } from '../../gateway/gateway.ts'
import { checkNumbers } from '../fields/numbers.ts'
import { Draft } from './draft.svelte.ts'
import { isSame } from './merge.ts'
import { type SavedSettings, SettingsEditor } from './settings-editor.svelte.ts'

export interface SavedAgent extends SavedSettings {
  agent: HostedAgent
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

/** One no-code agent, open for editing: what every tab of the builder works on. */
export class Builder extends SettingsEditor<SavedAgent> {
  readonly definition: Draft<Definition>
  readonly secrets: Resource<string[]>
  readonly #check: Resource<DefinitionProblem[]>

  constructor(gateway: Gateway, saved: Resource<SavedAgent>, first: SavedAgent) {
    super(gateway, first.agent.name, saved, first)
    const { api } = gateway
    this.definition = new Draft(`${this.key}/definition`, releaseOf(first.agent))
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
  }

  override get drafts(): Draft<object>[] {
    return [this.definition, this.settings]
  }

  override async save(): Promise<boolean> {
    const definition = this.definition.value
    this.#check.value = (await this.gateway.api.checkDefinition({ definition })).problems
    return super.save()
  }

  protected override inspect(): { root: object; problems: DefinitionProblem[] } {
    const { root, problems } = super.inspect()
    // The gateway is sent `null` for these, and so cannot say what is wrong with them.
    const numbers = checkNumbers(this.definition.value)
    const refused = (this.#check.value ?? []).filter(
      ({ path }) => !numbers.some((own) => isSame(own.path, path)),
    )
    return {
      root: { ...this.definition.value, ...root },
      problems: [...refused, ...numbers, ...problems],
    }
  }

  override get release(): number {
    return this.saved.agent.release
  }

  protected override see(saved: SavedAgent): void {
    this.definition.see(releaseOf(saved.agent))
    super.see(saved)
  }

  protected override async send(): Promise<void> {
    const { name, gateway } = this
    const note = this.note || undefined
    await this.definition.save(async (definition, based_on) =>
      releaseOf(await gateway.api.saveHostedAgent({ name, definition, based_on, note })),
    )
    await super.send()
  }
}

export const [useBuilder, provideBuilder] = createContext<Builder>()
