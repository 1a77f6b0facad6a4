import {
  type AgentManifest,
  assertValidGraph,
  capabilityAsAgent,
  createStepRunner,
  isAgentDefinition,
  type StepRunner,
  stepInputContract,
} from '@greenroom/agent-steps'
import type { StudioStepAgent } from '@greenroom/studio-types'
import { notFound } from '@greenroom/studio-types/views'
import { agentCapabilities } from './jobs/agent-capabilities.ts'
import type { StepEngineOptions } from './options.ts'

/** Everything that an engine can run, by name: its agents, and its capabilities as agents of one step. */
export class Catalog {
  readonly agents: StudioStepAgent[]
  /** The signals on which jobs report. */
  readonly jobSignals: string[]
  readonly #runners = new Map<string, StepRunner>()

  constructor(options: StepEngineOptions) {
    const runners = options.agents.map((agent, index) => {
      if (isAgentDefinition(agent)) return createStepRunner(agent)
      if ('manifest' in agent) return agent
      throw new TypeError(`agents[${index}] is neither a result of defineAgent nor a step runner`)
    })
    const capabilities = [...(options.capabilities ?? []), ...agentCapabilities(options)]
    for (const runner of [...runners, ...capabilities.map(capabilityAsAgent).map(createStepRunner)]) {
      const { name } = runner.manifest
      if (this.#runners.has(name)) throw new Error(`Two step agents or capabilities are named "${name}"`)
      this.#runners.set(name, runner)
    }
    this.agents = runners.map(({ manifest }) => describe(manifest))
    this.jobSignals = capabilities.map(({ signal }) => signal)
  }

  get names(): string[] {
    return [...this.#runners.keys()]
  }

  isAgent(name: string): boolean {
    return this.agents.some((agent) => agent.name === name)
  }

  find(name: string): StepRunner | undefined {
    return this.#runners.get(name)
  }

  require(name: string): StepRunner {
    const runner = this.find(name)
    if (!runner) throw notFound('step agent', name)
    return runner
  }
}

function describe(manifest: AgentManifest): StudioStepAgent {
  const warnings = assertValidGraph(manifest)
  return {
    name: manifest.name,
    description: manifest.description ?? undefined,
    manifest,
    graph: { warnings },
    input: stepInputContract(manifest, manifest.entry),
  }
}
