import { createStudioClient } from '@greenroom/studio-client'
import { agentIdOf, routes, Scope } from '@greenroom/studio-types'
import { describe, expect, it } from 'vitest'
import { databases, until } from '../harness.ts'
import { business } from './business.ts'
import { chat, connect, ended, INTAKE, intakeScript, serveGateway } from './sockets.ts'

/** In everything that the owner has, and in nothing that its neighbour has or sends. */
const PRIVATE = 'marmalade'

/** Fills a place with one of everything, and gives the value of each field that can name something there. */
async function settle(studio, api, place, word, number) {
  const { baseUrl } = studio
  const operator = createStudioClient({ baseUrl, headers: { 'greenroom-org': place.org } })
  await studio.client.saveOrg({ name: place.org })
  const { key, id: keyId } = await operator.createKey({ name: word, env: place.env, scopes: Scope.enum })
  const headers = { authorization: `Bearer ${key}` }
  const client = createStudioClient({ baseUrl, headers })

  const [name, secret] = ['desk', word.toUpperCase()]
  const collect = { ...INTAKE.collect, send_to: `${api.url}/${word}` }
  await client.setSecret({ name: secret, value: `${word}-0123456789` })
  await client.createHostedAgent({ name, definition: { instructions: word, collect }, note: word })
  await client.createHostedAgent({ name: word })
  await client.saveAgentSettings({ name, settings: { knowledge: word } })
  await client.routeNumber({ number, agent: name, secret, label: word })
  const call = await chat(studio, { agent: name, from: word }, headers)
  await call.say(`I am ${word}`)
  await call.say('bye')
  await until(async () => (await ended(client, call.id)).delivery?.status === 'delivered')

  const agentId = agentIdOf({ ...place, name })
  const { id: sessionId } = await client.createSession({ agentId, title: word })
  const { runId, trace } = await client.runAgent({ agentId, sessionId, message: word })
  const { traceId } = trace
  const [{ id: observationId }] = (await client.getTrace({ traceId })).observations
  const ids = { agentId, targetId: agentId, sessionId, runId, parentId: runId, traceId, keyId }
  return {
    headers,
    ids: { ...ids, callId: call.id, call: call.id },
    names: { name, agent: name, number, observationId, release: 1 },
  }
}

/** The least that a schema takes. */
function sample(schema) {
  if (schema.enum) return schema.enum[0]
  if (schema.anyOf) return sample(schema.anyOf[0])
  if (schema.type === 'array') return [sample(schema.items)]
  if (schema.type === 'object')
    return Object.fromEntries((schema.required ?? []).map((key) => [key, sample(schema.properties[key])]))
  return { integer: 1, number: 1, boolean: false }[schema.type] ?? schema.const ?? 'x'
}

const paramsOf = (route) => route.path.match(/(?<=:)\w+/g) ?? []
const schemaOf = (route) => route.body ?? route.query
const fieldsOf = (route) => [...paramsOf(route), ...Object.keys(schemaOf(route)?.properties ?? {})]
const pick = (values, fields) =>
  Object.fromEntries(Object.entries(values).filter(([key]) => fields.includes(key)))

async function send({ baseUrl }, headers, route, values) {
  const path = route.path.replace(/:(\w+)/g, (_, param) => encodeURIComponent(values[param] ?? 'x'))
  const schema = schemaOf(route)
  const input = schema ? { ...sample(schema), ...pick(values, Object.keys(schema.properties)) } : {}
  const response = await fetch(baseUrl + path + (route.body ? '' : `?${new URLSearchParams(input)}`), {
    method: route.method,
    headers: route.body ? { ...headers, 'content-type': 'application/json' } : headers,
    body: route.body && JSON.stringify(input),
  })
  return { status: response.status, text: await response.text() }
}

/** What a tenant reads of its own, on every route that reads. */
async function readEverything(studio, { headers, ids: { parentId, ...ids }, names }) {
  const read = {}
  for (const [name, route] of Object.entries(routes)) {
    if (route.method !== 'GET' || name === 'getHostedUsage' || route.bytes) continue
    const { status, text } = await send(studio, headers, route, { ...ids, ...names })
    if (status === 200) read[name] = text
  }
  return read
}

const NEIGHBOURS = [
  ['another org', { org: 'acme', env: 'sandbox' }, { org: 'globex', env: 'sandbox' }],
  ['an org, as the default one', { org: 'acme', env: 'sandbox' }, { org: 'default', env: 'sandbox' }],
  ["its org's other env", { org: 'acme', env: 'production' }, { org: 'acme', env: 'sandbox' }],
]

describe.each(databases)('on %s', (kind, database) => {
  it.each(kind === 'sqlite' ? NEIGHBOURS : NEIGHBOURS.slice(0, 1))(
    'a key with every scope neither sees nor changes anything of %s, on any route',
    async (_, ownerPlace, neighbourPlace) => {
      const api = await business()
      const studio = await serveGateway(intakeScript, { open: database(), gateway: api.fence })
      const owner = await settle(studio, api, ownerPlace, PRIVATE, '+14155550100')
      const neighbour = await settle(studio, api, neighbourPlace, 'butter', '+14155550101')
      const before = await readEverything(studio, owner)
      const revealing = Object.keys(before).filter((name) => before[name].toLowerCase().includes(PRIVATE))
      expect(revealing).toEqual(
        expect.arrayContaining([
          ...['listHostedAgents', 'listSecrets', 'listKeys', 'listCalls', 'getCall', 'listDeliveries'],
          ...['listSessions', 'getSession', 'listRuns', 'getRun', 'followRun', 'listTraces', 'getTrace'],
        ]),
      )

      // Deletions come last, so that the neighbour's own things are there to be mixed with the owner's.
      const table = Object.entries(routes).sort(
        ([, a], [, b]) => (a.method === 'DELETE') - (b.method === 'DELETE'),
      )
      for (const [name, route] of table) {
        const ask = async (values) => {
          const answer = await send(studio, neighbour.headers, route, {
            ...owner.names,
            message: 'Hi',
            ...values,
          })
          expect(answer.text.toLowerCase(), name).not.toContain(PRIVATE)
          expect(answer.status, `${name}: ${answer.text}`).toBeLessThan(500)
          return answer
        }
        const own = pick(neighbour.ids, paramsOf(route))
        for (const field of fieldsOf(route).filter((field) => field in owner.ids && !route.socket)) {
          for (const others of [own, neighbour.ids]) {
            const theirs = await ask({ ...others, [field]: owner.ids[field] })
            const absent = await ask({ ...others, [field]: 'absent' })
            expect([403, 404], `${name} with their ${field}: ${theirs.text}`).toContain(theirs.status)
            expect(theirs.text.replace(owner.ids[field], 'absent'), name).toBe(absent.text)
          }
        }
        await ask({})
        if (route.method !== 'GET') continue
        await ask({ ...own, q: PRIVATE })
        await ask({ ...pick(neighbour.ids, ['agentId', 'targetId']), ...own, q: PRIVATE })
      }

      const redial = await connect(studio, `/v1/chat?agent=desk&call=${owner.ids.call}`, neighbour.headers)
      expect(await redial.closed).toMatchObject({
        code: 1008,
        reason: expect.stringContaining('There is no call'),
      })
      expect(await readEverything(studio, owner)).toEqual(before)
    },
  )
})

it("opens a route only to a key with its scope, and of Studio's own only a known few", async () => {
  const studio = await serveGateway(intakeScript)
  const opened = {}
  for (const scope of Scope.enum) {
    const { key } = await studio.client.createKey({ name: scope, env: 'both', scopes: [scope] })
    for (const [name, route] of Object.entries(routes)) {
      if (route.socket && !route.response) {
        const upgrade = connect(studio, `${route.path}?agent=x`, { authorization: `Bearer ${key}` })
        await (route.scope === scope ? upgrade : expect(upgrade).rejects.toThrow('403'))
        continue
      }
      const values = { agentId: 'x', targetId: 'x', scopes: [scope] }
      const { status, text } = await send(studio, { authorization: `Bearer ${key}` }, route, values)
      if (route.scope) expect(status !== 403, `${name} with ${scope}: ${text}`).toBe(route.scope === scope)
      else if (status !== 403) opened[name] = [...(opened[name] ?? []), scope].sort()
    }
  }
  const namesFor = (...scopes) => Object.keys(opened).filter((name) => opened[name].join() === scopes.join())
  expect(Object.keys(opened)).toHaveLength(17)
  expect(namesFor('app')).toEqual(['deleteSession'])
  expect(namesFor('talk').sort()).toEqual([
    'cancelRun',
    'createSession',
    'resumeRun',
    'runAgent',
    'updateSession',
  ])
  expect(namesFor('calls', 'talk').sort()).toEqual(['followRun', 'getAgent', 'getRun', 'getSession'])
  expect(namesFor('calls').sort()).toEqual([
    ...['getObservation', 'getTrace', 'listRuns', 'listSessionLogs', 'listSessionTraces', 'listSessions'],
    'listTraces',
  ])
})
