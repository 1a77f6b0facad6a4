import { type CompletionModel, createKeywordIndex, type SearchIndex } from '@greenroom/agent-core'
import type { RuntimeContext } from '@greenroom/studio-runtime'
import { type AgentRef, type AgentSettings, agentIdOf, type JsonObject } from '@greenroom/studio-types'
import type { Holders } from '../apps/holders.ts'
import type { Control } from '../control/index.ts'
import type { Briefing } from './call-agent.ts'
import { passagesOf } from './passages.ts'

const EARLIER_CALLS = 10

const noModel: CompletionModel = {
  specificationVersion: 'v4',
  provider: 'none',
  modelId: 'none',
  doStream() {
    throw new Error(
      "The agent has no model. Choose one in its settings, or set Studio's `gateway.model` option.",
    )
  },
}

/** Turns an agent's stored settings into what a call needs. */
export class Briefings {
  /** For an agent whose settings name no model. Studio's default model comes before it. */
  readonly ownModel: CompletionModel
  readonly #runtime: RuntimeContext
  readonly #control: Control
  readonly #holders: Holders
  readonly #gatewayModel: CompletionModel | undefined
  /** By agent id. */
  readonly #indexes = new Map<string, { version: number; index: Promise<SearchIndex> }>()

  constructor(
    runtime: RuntimeContext,
    control: Control,
    holders: Holders,
    model: CompletionModel | undefined,
  ) {
    this.#runtime = runtime
    this.#control = control
    this.#holders = holders
    this.#gatewayModel = model
    // The model of an agent with a loop of its own is a placeholder.
    const first = [...runtime.agents].find(({ agent }) => !agent.config.loop)
    this.ownModel = model ?? first?.agent.config.model ?? noModel
  }

  /** `callId` is left out of the contact's earlier calls. */
  async read(agent: AgentRef, contact: string | null, callId: string): Promise<Briefing> {
    const { settings, version } = await this.#control.settings(agent)
    const id = agentIdOf(agent)
    const { documents = [], memory } = settings
    if (!documents.length) this.#indexes.delete(id)
    else if (this.#indexes.get(id)?.version !== version)
      this.#indexes.set(id, { version, index: passagesOf(documents).then(createKeywordIndex) })
    return {
      settings,
      model: this.modelOf(agent, settings),
      passages: await this.#indexes.get(id)?.index,
      earlier: memory ? await this.#earlier(agent, contact, callId) : undefined,
    }
  }

  forget(agent: AgentRef): void {
    this.#indexes.delete(agentIdOf(agent))
  }

  /** The model that answers for the agent. One that cannot lend its own gets a default, and never another agent's. */
  modelOf(agent: AgentRef, settings: AgentSettings): CompletionModel {
    const { models } = this.#runtime.agents
    const coded = this.#holders.coded(agent)?.config
    const ref = settings.model ?? models.defaultFor(coded ? agent.name : agentIdOf(agent))
    if (coded && !coded.loop) return this.#create(ref) ?? coded.model
    return this.#create(ref ?? models.default) ?? (coded ? (this.#gatewayModel ?? noModel) : this.ownModel)
  }

  /** A ref that no longer works fails each turn, with the reason, and must not keep a call from ending. */
  #create(ref: string | undefined): CompletionModel | undefined {
    try {
      return ref === undefined ? undefined : this.#runtime.agents.models.create(ref)
    } catch (error) {
      return { ...noModel, doStream: () => Promise.reject(error) }
    }
  }

  async #earlier(agent: AgentRef, contact: string | null, callId: string): Promise<JsonObject[]> {
    const calls = contact === null ? [] : await this.#runtime.stores.calls.from(agent, contact, EARLIER_CALLS)
    return calls
      .filter(({ id, title, state }) => id !== callId && (title || Object.keys(state).length))
      .map(({ started, title, state }) => ({ date: started.today, began_with: title, collected: state }))
  }
}
