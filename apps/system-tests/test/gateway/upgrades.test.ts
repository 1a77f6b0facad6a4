import { request } from 'node:http'
import { text } from 'node:stream/consumers'
import websocket from '@fastify/websocket'
import { createGateway } from '@greenroom/studio-gateway'
import studioHttp from '@greenroom/studio-http'
import { createStudioRuntime } from '@greenroom/studio-runtime'
import Fastify from 'fastify'
import { expect, it, onTestFinished } from 'vitest'
import { builder, sqlite } from '../harness.ts'
import { chat, connect, serveGateway } from './sockets.ts'

const targets = [builder('Hi').build()]

/** A server of the user's, with the plugin under `/a` and `/b`. */
async function host(setUp) {
  const app = Fastify({ forceCloseConnections: true })
  await setUp(app)
  for (const prefix of ['/a', '/b']) {
    const stores = sqlite()()
    app.addHook('onClose', () => stores.close())
    await app.register(studioHttp, {
      prefix,
      runtime: createStudioRuntime(targets, { stores, gateway: createGateway() }),
    })
  }
  const baseUrl = await app.listen({ host: '127.0.0.1', port: 0 })
  onTestFinished(() => app.close())
  return baseUrl
}

async function expectBothAnswer(baseUrl) {
  for (const prefix of ['/a', '/b'])
    expect(await (await chat({ baseUrl: baseUrl + prefix }, { agent: 'agent' })).say('hi')).toBe('Hi')
}

it('guards an upgrade like any request', async () => {
  const open = await serveGateway('', { targets })
  for (const headers of [{ origin: 'https://elsewhere.example' }, { 'x-forwarded-for': '203.0.113.9' }])
    for (const path of ['/v1/apps', '/v1/chat?agent=agent'])
      await expect(connect(open, path, headers)).rejects.toThrow('403')
  await expect(connect(open, '/v1/chat')).rejects.toThrow('400')
  expect((await fetch(`${open.baseUrl}/v1/chat?agent=agent`)).status).toBe(400)

  const closed = await serveGateway('', { targets, plugin: { auth: { token: 'right' } } })
  await expect(connect(closed, '/v1/apps', { authorization: 'Bearer wrong' })).rejects.toThrow('401')
  expect(await (await chat(closed, { agent: 'agent' }, { authorization: 'Bearer right' })).say('hi')).toBe(
    'Hi',
  )
})

it("leaves the host's own requests whole when they offer an upgrade", async () => {
  const baseUrl = await host((app) => app.post('/echo', async ({ body }) => body))
  const headers = { connection: 'Upgrade', upgrade: 'h2c', 'content-type': 'application/json' }
  const body = JSON.stringify({ text: 'x'.repeat(200_000) })
  const response = await new Promise((resolve, reject) =>
    request(`${baseUrl}/echo`, { method: 'POST', headers }, resolve).on('error', reject).end(body),
  )
  expect(await text(response)).toBe(body)
  await expect(connect({ baseUrl }, '/nowhere')).rejects.toThrow('404')
  await expectBothAnswer(baseUrl)
})

it("works beside the host's WebSocket plugin", async () => {
  const baseUrl = await host(async (app) => {
    await app.register(websocket)
    app.get('/own', { websocket: true }, (socket) => socket.send('{"type":"own"}'))
  })
  await (await connect({ baseUrl }, '/own')).next('own')
  await expectBothAnswer(baseUrl)
})
