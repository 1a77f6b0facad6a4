import { createTool, type Tool } from '@greenroom/agent-core'
import { z } from 'zod'
import { airports, flights, getFlight, voucherFor } from './flights.ts'

const flightId = z.string().describe('Such as GR0042')
const airport = z.string().length(3).describe('An IATA code, such as SFO')

export const lookUpFlight: Tool = createTool({
  name: 'get_flight',
  description: 'Look up one flight, with its delay and the voucher that the delay earns',
  input: z.object({ flightId }),
  execute({ flightId }) {
    const flight = getFlight(flightId)
    const [from, to] = [flight.origin, flight.destination].map((code) => airports.get(code)?.city)
    return { ...flight, from, to, voucherDollars: voucherFor(flight.delayMinutes) }
  },
})

export const findFlights: Tool = createTool({
  name: 'find_flights',
  description: 'List flights from an airport, the most delayed first',
  input: z.object({
    origin: airport,
    destination: airport.optional(),
    limit: z.number().int().min(1).max(20).default(5),
  }),
  execute({ origin, destination, limit }) {
    const found = flights.filter(
      (flight) =>
        flight.origin === origin.toUpperCase() &&
        (!destination || flight.destination === destination.toUpperCase()),
    )
    return {
      total: found.length,
      flights: found.sort((a, b) => b.delayMinutes - a.delayMinutes).slice(0, limit),
    }
  },
})

export const issueVoucher: Tool = createTool({
  name: 'issue_voucher',
  description: 'Issue a voucher for a delayed flight. This demo pays nothing out.',
  input: z.object({
    flightId,
    dollars: z.number().positive(),
    kind: z.enum(['travel', 'meal']).default('travel'),
  }),
  approval: {
    when: ({ args }) => args.dollars > 50,
    reason: ({ args }) => `A voucher of $${args.dollars} is above the $50 that the agent may issue alone.`,
  },
  execute: ({ flightId, dollars, kind }, { runId }) => ({
    code: `V-${runId.slice(-6).toUpperCase()}`,
    flightId: getFlight(flightId).id,
    dollars,
    kind,
  }),
})
