import type { ScriptedRequest, ScriptedTurn } from '@greenroom/agent-core/testing'
import { type LanguageModel, ToolLoopAgent, tool } from 'ai'
import { z } from 'zod'
import type { DemoContext, DemoPart } from '../feature.ts'
import { type Flight, flights, getFlight } from '../support/flights.ts'

const quickPrompts = ['Rebook me from GR0118', 'Rebook me from GR0108']

const tools = {
  next_flight: tool({
    description: 'Find the next flight that leaves from the same airport for the same one',
    inputSchema: z.object({ flightId: z.string().describe('Such as GR0118') }),
    execute({ flightId }) {
      const { origin, destination, departure } = getFlight(flightId)
      const later = flights.filter(
        (flight) =>
          flight.origin === origin && flight.destination === destination && flight.departure > departure,
      )
      return later.sort((a, b) => a.departure.localeCompare(b.departure))[0] ?? null
    },
  }),
  rebook: tool({
    description: 'Move the passenger to a flight. This demo books nothing.',
    inputSchema: z.object({ flightId: z.string() }),
    execute: ({ flightId }) => getFlight(flightId),
  }),
}

function script({ prompt, results }: ScriptedRequest): string | ScriptedTurn {
  const flightId = /GR\d+/i.exec(prompt)?.[0]
  const last = results.at(-1)
  if (!flightId) return 'I am **scripted**. Name a flight, as in *Rebook me from GR0118*.'
  if (!last) return { calls: [{ name: 'next_flight', args: { flightId } }] }
  if (last.isError) return `I could not rebook you. ${last.text}`
  // A result may start with a note that a person edited the arguments.
  const flight: Flight | null = JSON.parse(last.text.slice(last.text.lastIndexOf('\n') + 1))
  if (!flight) return 'There is no later flight on that route.'
  const when = `**${flight.id}** on ${flight.departure}`
  if (last.toolName === 'rebook') return `You are now on ${when}.`
  return { text: `The next flight is ${when}.`, calls: [{ name: 'rebook', args: { flightId: flight.id } }] }
}

/** An agent written for the AI SDK alone, with nothing of Greenroom in it. */
export default function rebookingDesk({ model }: DemoContext): DemoPart {
  const agent = new ToolLoopAgent({
    model: model(script) as LanguageModel,
    instructions: 'Rebook a passenger on the next flight of their route. Be brief.',
    tools,
    toolApproval: { rebook: 'user-approval' },
  })
  const description = 'A ToolLoopAgent of the AI SDK, as it is, with a tool that needs approval'
  return { targets: [{ id: 'rebooking', name: 'Rebooking desk', description, agent, quickPrompts }] }
}
