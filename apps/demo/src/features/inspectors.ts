import { fileURLToPath } from 'node:url'
import { AgentBuilder, createKeywordIndex, createToolIndex, mcp } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import type { StudioOptions } from '@greenroom/studio'
import { guideScript } from '../airports/script.ts'
import type { DemoContext, DemoPart } from '../feature.ts'
import { airports } from '../support/flights.ts'
import { findFlights, issueVoucher, lookUpFlight } from '../support/tools.ts'

const quickPrompts = [
  'Which airports serve Chicago?',
  'How punctual is Denver?',
  'List the most delayed flights from Seattle',
  'What did I ask before?',
]

/** An agent with retrieval, dynamic tools, an MCP server, memory and a choice of models. */
export default function airportGuide({ model, stores }: DemoContext): DemoPart {
  const directory = createKeywordIndex(
    Array.from(airports.values(), ({ iata, name, city, state }) => ({
      id: iata,
      text: `${name} (${iata}) is in ${city}, ${state}.`,
      metadata: { state },
    })),
  )
  const traffic = mcp.stdio({
    name: 'traffic',
    command: process.execPath,
    args: ['src/airports/mcp-server.ts'],
    cwd: fileURLToPath(new URL('../..', import.meta.url)),
  })
  const agent = new AgentBuilder('guide', model(guideScript))
    .name('Airport guide')
    .description('Finds US airports in an index, asks an MCP server about their traffic, and remembers')
    .instructions('Answer questions about US airports from your documents and tools only, and briefly.')
    .context('The records hold a sample of 2,000 US domestic flights of 2001.', 'coverage')
    .dynamicContext(directory, { topK: 3, label: 'Airports' })
    .dynamicTools(createToolIndex([lookUpFlight, findFlights, issueVoucher]), {
      topK: 2,
      label: 'Flight tools',
    })
    .mcp(traffic)
    .memory(stores.memory, { maxMessages: 40 })
    .build()

  const models: StudioOptions['models'] = {
    providers: [
      {
        id: 'demo',
        name: 'Demo',
        models: [
          { id: 'main', name: 'Main model' },
          {
            id: 'instant',
            name: 'Instant script',
            description: 'Scripted, with an example price',
            modalities: { input: ['text'] },
            price: { input: 1, output: 5 },
          },
        ],
        createCompletionModel: (id) =>
          id === 'main' ? agent.config.model : scriptedModel(guideScript, { modelId: id }),
      },
    ],
    // These models play the guide's script, which suits no other agent.
    agents: { guide: { default: 'demo:main', allowed: ['demo:main', 'demo:instant'] }, '*': { allowed: [] } },
  }
  return { targets: [{ id: agent.id, agent, quickPrompts }], options: { models } }
}
