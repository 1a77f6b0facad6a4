import { once } from 'node:events'
import { type IncomingMessage, request } from 'node:http'
import { AgentBuilder } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { createStudioClient } from '@greenroom/studio-client'
import studioHttp from '@greenroom/studio-http'
import { createStudioRuntime } from '@greenroom/studio-runtime'
import { createSqliteStores } from '@greenroom/studio-stores'
import Fastify from 'fastify'
import { expect, onTestFinished, test } from 'vitest'
import { greenroom, project, start } from './harness.ts'

async function plugin() {
  const stores = createSqliteStores({ path: ':memory:' })
  const runtime = createStudioRuntime([new AgentBuilder('a', scriptedModel('Hello there')).build()], {
    stores,
  })
  const app = Fastify({ forceCloseConnections: true })
  app.register(studioHttp, { prefix: '/studio', runtime, auth: { token: 'secret' } })
  app.server.on('upgrade', ({ url, headers }, socket) => {
    if (url !== '/studio/echo') return
    socket.write(
      `HTTP/1.1 101 OK\r\nconnection: upgrade\r\nupgrade: echo\r\nx-saw: ${headers.authorization}\r\n\r\n`,
    )
    socket.pipe(socket)
  })
  onTestFinished(() => app.close().then(() => stores.close()))
  return { app, url: `${await app.listen({ port: 0, host: '127.0.0.1' })}/studio` }
}

test('serves the console against a plugin elsewhere, to the person at this machine only', async () => {
  const studio = await plugin()
  const command = start(project(), 'console', '--url', studio.url, '--token', 'secret', '--port', '0')
  const { url } = await command.next()
  const client = createStudioClient({ baseUrl: url })

  const page = await fetch(`${url}/sessions`, { headers: { accept: 'text/html' } })
  expect(await page.text()).toContain('/_app/')
  expect(await client.listSessions()).toEqual({ sessions: [] })
  const changes = (await client.observe())[Symbol.asyncIterator]()
  expect((await client.runAgent({ agentId: 'a', message: 'Hi' })).output).toBe('Hello there')
  expect((await changes.next()).value.type).toBe('trace')
  await expect(client.getRun({ runId: 'none' })).rejects.toMatchObject({ code: 'not_found' })

  const upgrade = { connection: 'upgrade', upgrade: 'echo' }
  const [answer, socket] = await once(request(`${url}/echo`, { headers: upgrade }).end(), 'upgrade')
  expect(answer.headers['x-saw']).toBe('Bearer secret')
  socket.write('ping')
  expect(String(await once(socket, 'data'))).toBe('ping')
  socket.destroy()

  const origin = 'https://example.com'
  for (const headers of [
    { origin },
    { host: 'example.com' },
    { 'x-forwarded-for': '192.0.2.1' },
    { origin, ...upgrade },
  ]) {
    const [refusal]: IncomingMessage[] = await once(request(`${url}/config`, { headers }).end(), 'response')
    expect(refusal?.resume().statusCode).toBe(403)
  }

  await studio.app.close()
  await expect(client.getConfig()).rejects.toThrow(`${studio.url} does not answer.`)
  expect(await command.stop()).toEqual({ code: 0, err: '' })
})

test('says why it cannot use an address', async () => {
  const { url } = await plugin()
  const refusal = (message: string) => ({ code: 2, out: '', err: expect.stringContaining(message) })
  expect(await greenroom(project(), 'console', '--url', url)).toEqual(refusal('needs a token'))
  expect(await greenroom(project(), 'console', '--url', 'localhost:1')).toEqual(
    refusal('must start with http'),
  )
})
