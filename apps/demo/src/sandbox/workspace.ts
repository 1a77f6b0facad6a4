import { readFile } from 'node:fs/promises'

export const PORT = 3000

const README = `# Flight data

data/flights.csv holds 2,000 US domestic flights of early 2001, with their delays.

"node server.js" serves out/chart.svg on port ${PORT}.
`

const SERVER = `const { readFile } = require('node:fs/promises')

require('node:http')
  .createServer(async (request, response) => {
    const chart = await readFile('out/chart.svg').catch(() => undefined)
    console.log(new Date().toISOString(), request.method, request.url, chart ? 200 : 404)
    if (chart) response.writeHead(200, { 'content-type': 'image/svg+xml' }).end(chart)
    else response.writeHead(404).end('There is no chart yet.')
  })
  .listen(${PORT}, () => console.log('Listening on port ${PORT}'))
`

export async function workspaceFiles(): Promise<Record<string, string | Uint8Array>> {
  const flights = await readFile(new URL('../../data/flights.csv', import.meta.url))
  return { 'README.md': README, 'server.js': SERVER, 'data/flights.csv': flights }
}
