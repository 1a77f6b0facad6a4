// An MCP server over the demo's airports. The airport guide starts it as a child process.
import { McpServer } from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { z } from 'zod'
import { airports, flights } from '../support/flights.ts'

const iata = z.string().length(3).describe('An IATA code, such as SFO')
const answer = (value: unknown) => ({ content: [{ type: 'text' as const, text: JSON.stringify(value) }] })

function departuresOf(code: string) {
  if (!airports.has(code.toUpperCase())) throw new Error(`There is no airport ${code}.`)
  return flights.filter(({ origin }) => origin === code.toUpperCase())
}

serveStdio(() => {
  const server = new McpServer({ name: 'airport-traffic', version: '1.0.0' })
  server.registerTool(
    'punctuality',
    {
      description: "Count an airport's departures, and those that were 15 minutes late or more",
      inputSchema: z.object({ iata }),
    },
    ({ iata }) => {
      const departures = departuresOf(iata)
      return answer({
        iata,
        departures: departures.length,
        late: departures.filter(({ delayMinutes }) => delayMinutes >= 15).length,
      })
    },
  )

  server.registerTool(
    'destinations',
    { description: 'List where flights from an airport went', inputSchema: z.object({ iata }) },
    ({ iata }) => answer([...new Set(departuresOf(iata).map(({ destination }) => destination))].sort()),
  )
  return server
})
