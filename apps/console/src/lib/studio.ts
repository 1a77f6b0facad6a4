import type { StudioAgentConfig, StudioCapability, StudioConfig } from '@greenroom/studio-types'
import { createContext } from 'svelte'

/** What the server has registered. It is read again now and then, and after a restart. */
export class Studio {
  readonly #config: () => StudioConfig
  /** Reads it again. No-code agents come and go while the server runs. */
  readonly refresh: () => Promise<void>

  constructor(config: () => StudioConfig, refresh: () => Promise<void>) {
    this.#config = config
    this.refresh = refresh
  }

  get config(): StudioConfig {
    return this.#config()
  }

  has = (capability: StudioCapability): boolean => this.config.capabilities[capability]?.enabled === true

  agent(id: string | undefined): StudioAgentConfig | undefined {
    return this.config.agents.find((agent) => agent.id === id)
  }

  agentName(id: string): string {
    return this.agent(id)?.name ?? id
  }

  /** For a `Select`. */
  get agentOptions(): { value: string; label: string }[] {
    return this.config.agents.map(({ id, name }) => ({ value: id, label: name ?? id }))
  }
}

export const [useStudio, provideStudio] = createContext<Studio>()
