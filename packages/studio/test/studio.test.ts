import { AgentBuilder, createTool } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { createStudioClient } from '@greenroom/studio-client'
import { createSqliteStores } from '@greenroom/studio-stores'
import { pino } from 'pino'
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { z } from 'zod'
import { Studio, type StudioOptions } from '../src/index.ts'

const quiet = { port: 0, log: false, handleSignals: false }

function createStudio(options: StudioOptions = {}) {
  const execute = vi.fn(() => 'Refunded')
  const refund = createTool({ name: 'refund', description: 'Refund', input: z.object({}), execute })
  const agent = new AgentBuilder('support', scriptedModel([{ calls: [{ name: 'refund' }] }, 'All done']))
    .tools([refund])
    .build()
  const stores = createSqliteStores({ path: ':memory:' })
  const studio = new Studio([agent], { stores, ...options })
  onTestFinished(() => studio.close())
  return { studio, stores, execute }
}

afterEach(() => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

describe('start', () => {
  it('serves the API and the console on loopback, and logs no request', async () => {
    const lines: string[] = []
    const logger = pino({ level: 'info' }, { write: (line) => lines.push(line) })
    const { studio } = createStudio({ name: 'Shop', quickPrompts: { support: ['Hi'] }, logger })
    expect(await studio.start(quiet)).toBe(studio)
    expect(studio.app.server.address()).toMatchObject({ address: '127.0.0.1' })
    lines.length = 0

    const client = createStudioClient({ baseUrl: studio.url })
    expect(await client.getConfig()).toEqual(studio.config())
    expect(studio.config()).toMatchObject({ name: 'Shop', agents: [{ quickPrompts: ['Hi'] }] })
    const types: string[] = []
    for await (const { type } of await client.runAgent({ agentId: 'support', message: 'Hi', stream: true }))
      types.push(type)
    expect(types).toEqual(expect.arrayContaining(['tool_result', 'text_delta', 'final']))

    const page = await fetch(studio.url)
    expect(page.url).toBe(`${studio.url}/playground`)
    const script = (await page.text()).match(/"(\/_app\/.+?\.js)"/)?.[1]
    expect((await fetch(studio.url + script)).headers.get('content-type')).toContain('javascript')
    expect(lines).toEqual([])
  })

  it('says that a port is taken, and closes', async () => {
    const first = await createStudio().studio.start(quiet)
    const port = Number(new URL(first.url).port)
    const { studio, stores } = createStudio()
    const close = vi.spyOn(stores, 'close')
    await expect(studio.start({ ...quiet, port })).rejects.toThrow(`Port ${port} on 127.0.0.1 is taken.`)
    expect(close).toHaveBeenCalledOnce()
  })

  it('refuses a second start, a start after close and a bad RUNNER_PORT', async () => {
    const studio = await createStudio().studio.start(quiet)
    await expect(studio.start(quiet)).rejects.toThrow('already started')
    await studio.close()
    await expect(studio.start(quiet)).rejects.toThrow('is closed')
    vi.stubEnv('RUNNER_PORT', 'eighty')
    await expect(createStudio().studio.start({ handleSignals: false })).rejects.toThrow('RUNNER_PORT must be')
  })
})

describe('on an address that others can reach', () => {
  const open = { ...quiet, hostname: '0.0.0.0' }

  it('makes a token and prints its link', async () => {
    const print = vi.spyOn(console, 'log').mockImplementation(() => {})
    const studio = await createStudio().studio.start(open)
    const token = new URL(print.mock.calls[0]?.[0].split(' ').at(-1)).searchParams.get('token') ?? ''
    expect(token).toHaveLength(32)
    await expect(createStudioClient({ baseUrl: studio.url }).getHealth()).rejects.toMatchObject({
      code: 'unauthorized',
    })
    expect(await createStudioClient({ baseUrl: studio.url, token }).getHealth()).toMatchObject({
      status: 'ok',
    })
  })

  it('never prints a token that it was given', async () => {
    const print = vi.spyOn(console, 'log').mockImplementation(() => {})
    const studio = await createStudio({ auth: { token: 'secret' } }).studio.start({ ...open, log: true })
    expect(print.mock.calls).toEqual([[`Greenroom is at ${studio.url}`]])
  })

  it('asks for auth when it cannot make a token', async () => {
    const { studio } = createStudio()
    await studio.app.ready()
    await expect(studio.start(open)).rejects.toThrow('Set `auth`')
    vi.stubEnv('NODE_ENV', 'production')
    await expect(createStudio().studio.start(open)).rejects.toThrow('set `auth`')
  })
})

it("applies the schemas of the user's own routes", async () => {
  const { app } = createStudio().studio
  const number = { type: 'object', properties: { n: { type: 'integer' } } }
  app.get('/double', { schema: { querystring: number, response: { 200: number } } }, async ({ query }) => ({
    n: (query as { n: number }).n * 2,
    hidden: true,
  }))
  const headers = { type: 'object', properties: { 'X-Key': { const: 'a' } } }
  expect(() => app.get('/key', { schema: { headers } }, async () => '')).toThrow('"X-Key" in lowercase')
  expect((await app.inject('/double?n=2')).json()).toEqual({ n: 4 })
  expect((await app.inject('/double?n=x')).json().error.code).toBe('bad_request')
})

describe('serve', () => {
  it.each(['abort', 'close'])('ends on %s: the server, the stores, then onShutdown', async (how) => {
    const { studio, stores } = createStudio()
    const close = vi.spyOn(stores, 'close')
    const listeners = process.listenerCount('SIGINT')
    const stop = new AbortController()
    const onShutdown = vi.fn(() => [studio.app.server.listening, close.mock.settledResults[0]?.type])
    const served = studio.serve({ port: 0, log: false, signal: stop.signal, onShutdown })
    const feed = await fetch(`${await vi.waitFor(() => studio.url, 20_000)}/observability/events`)
    if (how === 'abort') stop.abort()
    else void studio.close()
    await served
    expect(await feed.text()).toBe('')
    expect(onShutdown).toHaveReturnedWith([false, 'fulfilled'])
    expect(process.listenerCount('SIGINT')).toBe(listeners)
  })

  it('calls onShutdown when it never listened', async () => {
    const onShutdown = vi.fn()
    await createStudio().studio.serve({ port: 0, signal: AbortSignal.abort(), onShutdown })
    await expect(createStudio({ maxDepth: 0 }).studio.serve({ port: 0, onShutdown })).rejects.toThrow(
      'maxDepth',
    )
    expect(onShutdown).toHaveBeenCalledTimes(2)
  })
})

describe('a refused request', () => {
  const run = { method: 'POST', url: '/agents/support/runs', payload: { message: 'Hi' } } as const

  it('runs no tool and stores nothing', async () => {
    const { studio, stores, execute } = createStudio()
    const strangers = [
      { remoteAddress: '203.0.113.7' },
      { headers: { origin: 'https://other.example' } },
      { headers: { host: 'other.example' } },
    ]
    for (const stranger of strangers)
      expect((await studio.app.inject({ ...run, ...stranger })).statusCode).toBe(403)
    expect((await studio.app.inject({ ...run, payload: { message: 1 } })).statusCode).toBe(400)
    expect(execute).not.toHaveBeenCalled()
    expect((await stores.runs.list({ limit: 1 })).items).toEqual([])
    await studio.app.inject(run)
    expect(execute).toHaveBeenCalledOnce()
  })

  it.each([
    ['/unknown', 'not_found', 'There is no route GET /unknown.'],
    ['/playground', 'not_found', 'There is no route GET /playground.'],
    ['/runs/%E0%A4', 'bad_request', 'The path is not correctly percent-encoded.'],
    [`/runs/${'a'.repeat(3000)}`, 'bad_request', 'A segment of the path is too long.'],
    [`/traces/${'a'.repeat(200)}`, 'not_found', 'There is no trace'],
  ])('gets the envelope (%#)', async (url, code, message) => {
    const response = await createStudio({ ui: false }).studio.app.inject(url)
    expect(response.json().error).toEqual({ code, message: expect.stringContaining(message) })
  })

  it('of 50 MB gets its 413 over a real connection', async () => {
    const studio = await createStudio().studio.start(quiet)
    const client = createStudioClient({ baseUrl: studio.url })
    for (let attempt = 0; attempt < 2; attempt++) {
      await expect(client.runAgent({ agentId: 'support', message: 'a'.repeat(50e6) })).rejects.toMatchObject({
        code: 'payload_too_large',
      })
    }
  })
})
