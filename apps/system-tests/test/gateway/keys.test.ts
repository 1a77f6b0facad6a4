import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { AgentBuilder } from '@greenroom/agent-core'
import { createStudioClient } from '@greenroom/studio-client'
import { Scope } from '@greenroom/studio-types'
import { expect, it } from 'vitest'
import { builder, handModel, scratchFolder, serve } from '../harness.ts'
import { chat, connect, intakeScript, serveGateway } from './sockets.ts'

const UNKNOWN = { authorization: 'Bearer gr_test_unknown' }

async function withKey(options = {}) {
  const studio = await serveGateway(intakeScript, { targets: [builder(() => 'Hi').build()], ...options })
  const { gateway } = studio.runtime
  const info = { name: 'Test', env: 'sandbox', scopes: Scope.enum }
  const { key, id: keyId } = await gateway.api.createKey(info, await gateway.identify({}))
  const headers = { authorization: `Bearer ${key}` }
  return { ...studio, keyId, headers, holder: createStudioClient({ baseUrl: studio.baseUrl, headers }) }
}

it.each([
  ['no auth', undefined, 403],
  ['a token', { token: 'operator-token' }, 401],
  ['a function', () => false, 401],
])('admits a key from any address under %s', async (_, auth, refusal) => {
  const { app, headers } = await withKey({ plugin: { auth } })
  const get = async (headers) =>
    (await app.inject({ url: '/v1/secrets', remoteAddress: '192.0.2.1', headers })).statusCode
  expect([await get(headers), await get(UNKNOWN), await get({})]).toEqual([200, 401, refusal])
})

it('refuses an unknown key from loopback too, and before its body has come', async () => {
  const { baseUrl } = await withKey()
  const headers = { ...UNKNOWN, 'content-type': 'application/json', 'content-length': 1000 }
  const unfinished = request(`${baseUrl}/agents/agent/runs`, { method: 'POST', headers })
  unfinished.write('{')
  const [response] = await once(unfinished, 'response')
  expect([response.statusCode, response.headers['www-authenticate']]).toEqual([401, 'Bearer'])
  unfinished.destroy()

  const { app } = await serve([])
  expect((await app.inject({ url: '/agents', headers: UNKNOWN })).statusCode).toBe(401)
})

it("gives a key none of the console's pages", async () => {
  const consoleRoot = scratchFolder()
  mkdirSync(join(consoleRoot, '_app'))
  writeFileSync(join(consoleRoot, 'index.html'), '<!doctype html><html><head></head><body></body></html>')
  const { app, headers } = await withKey({ plugin: { consoleRoot } })
  for (const url of ['/playground', '/keys', '/runs', '/sessions/x', '/agents/agent', '/agents/agent/x']) {
    const typeFor = async (headers) =>
      (await app.inject({ url, headers: { ...headers, accept: 'text/html' } })).headers['content-type']
    expect(await typeFor({})).toContain('html')
    for (const each of [headers, UNKNOWN]) expect(await typeFor(each), url).toContain('json')
  }
})

it('lets the operator choose the org and env in headers or in the query', async () => {
  const { app, client } = await withKey()
  await client.saveOrg({ name: 'acme' })
  const headers = { 'greenroom-org': 'acme', 'greenroom-env': 'production' }
  await app.inject({ method: 'POST', url: '/v1/studio/agents', headers, body: { name: 'desk' } })
  const download = (query) => app.inject({ url: '/v1/studio/agents/desk/code', query })
  expect((await download(headers)).rawPayload.subarray(0, 2).toString()).toBe('PK')
  expect((await download({})).statusCode).toBe(404)
  expect((await download({ 'greenroom-org': 'acne' })).json().error.message).toBe('There is no org "acne".')
})

it("keeps a trace id that the operator chose to its agent's owner, and lets no key choose one", async () => {
  const { client, holder, production } = await withKey()
  await production.createHostedAgent({ name: 'desk' })
  const run = (who, agentId, traceId) => who.runAgent({ agentId, message: 'Hi', trace: { traceId } })
  await Promise.all([run(client, 'agent', 'mine'), run(client, 'desk@production', 'theirs')])
  expect(await holder.getTrace({ traceId: 'mine' })).toMatchObject({ output: 'Hi' })
  await expect(holder.getTrace({ traceId: 'theirs' })).rejects.toMatchObject({ code: 'not_found' })
  await expect(run(holder, 'agent', 'theirs')).rejects.toMatchObject({ code: 'forbidden' })
})

it('closes the sockets and streams of a key when it is revoked', async () => {
  const studio = await withKey({ targets: [new AgentBuilder('agent', handModel().model).build()] })
  const { client, baseUrl, headers, keyId } = studio
  await client.createHostedAgent({ name: 'desk' })
  const sockets = [await chat(studio, { agent: 'desk' }, headers), await connect(studio, '/v1/apps', headers)]
  const stream = await fetch(`${baseUrl}/agents/agent/runs`, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify({ message: 'Hi', stream: true }),
  })
  await client.revokeKey({ keyId })
  for (const { closed } of sockets)
    expect(await closed).toEqual({ code: 1008, reason: 'The key was revoked.' })
  expect(await stream.text()).not.toContain('"final"')
  await expect(connect(studio, '/v1/apps', headers)).rejects.toThrow('401')
})
