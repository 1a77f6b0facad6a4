import { startTestApi } from '@greenroom/agent-nocode/testing'
import type { Studio } from '@greenroom/studio'
import { deskScript, judgeScript, personaScript } from '../desk/script.ts'
import type { DemoFeature } from '../feature.ts'
import { flights } from '../support/flights.ts'

const name = 'lost-luggage'
const API_KEY = 'the-key-of-the-demo-airline'
const headers = [{ name: 'Authorization', value: 'Bearer {{secrets.AIRLINE_KEY}}' }]

const definitionFor = (api: string): object => ({
  instructions:
    "You take reports of lost luggage for an airline. Look up the caller's flight before you go on.",
  greeting: { say: 'Lost luggage desk. How can I help?' },
  tools: [
    {
      name: 'find_flight',
      description: 'Finds a flight by its id.',
      url: `${api}/flights/{flightId}`,
      headers,
      params: [{ name: 'flightId', description: 'such as GR0042' }],
      announce: 'Let me look that flight up.',
    },
  ],
  collect: {
    fields: [
      { name: 'flight', description: 'the flight id, such as GR0042' },
      { name: 'bag', description: 'what the bag looks like' },
    ],
    send_to: `${api}/reports`,
    headers,
  },
})

const settings = {
  language: 'en-US',
  personas: [
    {
      name: 'Tired traveller',
      goal: 'My suitcase did not arrive.',
      style: 'Short and a little impatient',
      facts: 'I was on GR0042.\nIt is a red hard-shell case.',
      expects: 'The agent took the flight and a description of the bag.',
    },
  ],
  judges: [{ name: 'Finished', question: 'Did the agent take a whole report before the call ended?' }],
}

/** Only into a database with no secret of ours, so that the agent stays as a person has changed or removed it. */
async function seed({ runtime: { gateway } }: Studio, api: string): Promise<void> {
  if (!gateway) return
  const caller = await gateway.identify({})
  const { secrets } = await gateway.api.listSecrets({}, caller)
  if (secrets.some((secret) => secret.name === 'AIRLINE_KEY')) return
  for (const env of ['sandbox', 'production'] as const)
    await gateway.api.setSecret({ name: 'AIRLINE_KEY', value: API_KEY }, { ...caller, env })
  await gateway.api.createHostedAgent({ name, definition: definitionFor(api) }, caller)
  await gateway.api.saveAgentSettings({ name, settings }, caller)
}

/** The airline's API is an HTTPS server on the port after Studio's, which the fence is told to allow. */
const feature: DemoFeature = async ({ model, port, stores }) => {
  const api = await startTestApi(
    ({ url, headers }, response) => {
      const flight = flights.find(({ id }) => url === `/flights/${id}`)
      const status =
        headers.authorization !== `Bearer ${API_KEY}` ? 401 : flight || url === '/reports' ? 200 : 404
      response.statusCode = status
      return flight && status === 200 ? flight : { status }
    },
    { port: port && port + 1 },
  )
  const gateway = {
    ...api.fence,
    model: model(deskScript),
    personaModel: model(personaScript),
    judgeModel: model(judgeScript),
  }
  // On PostgreSQL, secrets need GREENROOM_SECRET_KEY.
  const canKeepSecrets = stores.kind === 'sqlite' || process.env.GREENROOM_SECRET_KEY
  return {
    options: { gateway },
    onReady: async (studio) => void (canKeepSecrets && (await seed(studio, api.url))),
    close: api.close,
  }
}

export default feature
