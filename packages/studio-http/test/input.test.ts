import * as fc from 'fast-check'
import type { InjectOptions } from 'fastify'
import { describe, expect, it } from 'vitest'
import { isDeeperThan } from '../src/api/body.ts'
import { mount } from './harness.ts'

const headers = { 'content-type': 'application/json' }
const post = (payload: string | Buffer | object): InjectOptions => ({
  method: 'POST',
  url: '/agents/a/runs',
  headers,
  payload,
})
const nested = (levels: number) => `{"metadata":{"a":${'['.repeat(levels - 2)}${']'.repeat(levels - 2)}}}`

describe('what the runtime is given', () => {
  it.each<[InjectOptions | string, object]>([
    ['/sessions', { limit: 50 }],
    ['/sessions?limit=&q=+&agentId=+a+&other=1', { limit: 50, agentId: 'a' }],
    ['/sessions?limit=7&q=12', { limit: 7, q: '12' }],
    [`/sessions?limit=${'9'.repeat(400)}`, { limit: 100 }],
    ['/sessions/a%2Fb%20c/logs?after=0&limit=5000', { sessionId: 'a/b c', after: 0, limit: 1000 }],
    ['/sandboxes/s/files?path=+a+', { sandboxRef: 's', path: ' a ' }],
    ['/sandboxes/s/files?path=', { sandboxRef: 's', path: '' }],
    [post({ agentId: 'b', message: ' Hi ', other: 1 }), { agentId: 'a', message: ' Hi ' }],
    [post('\uFEFF{"message":"Grüße"}'), { agentId: 'a', message: 'Grüße' }],
    [post(''), { agentId: 'a' }],
    [{ method: 'POST', url: '/runs/r/resume' }, { runId: 'r' }],
    [{ ...post('{}'), headers: { 'content-type': 'Application/JSON; charset=utf-8' } }, { agentId: 'a' }],
  ])('is the declared input (%#)', async (request, input) => {
    expect((await mount().app.inject(request)).json().input).toEqual(input)
  })
})

describe('bad input', () => {
  it.each<[InjectOptions | string, string]>([
    ['/sessions?limit=0', 'limit must be >= 1'],
    ['/sessions?limit=1.5', 'limit must be integer'],
    ['/sessions?limit=0x10', 'limit must be integer'],
    ['/sessions?limit=1&limit=2', 'limit must be given only once'],
    ['/runs?status=nope', 'status must be "running" or'],
    ['/sandboxes/s/files/content', 'path is required'],
    [{ method: 'POST', url: '/sessions' }, 'agentId is required'],
    [post({ maxTurns: '3' }), 'maxTurns must be integer'],
    [post({ sessionId: null }), 'sessionId must be string'],
    [post({ message: { role: 'user', content: [null] } }), 'message.content[0] must be object'],
    [post('null'), 'The body must be object'],
    [post('[]'), 'The body must be object'],
    [post('{"message":'), 'not valid JSON'],
    [post('{"metadata":{"__proto__":{}}}'), 'forbidden prototype property'],
    [post(Buffer.from('{"message":"Grüße"}', 'latin1')), 'not UTF-8'],
    [post(nested(129)), 'limit of 128 levels'],
    [post('['.repeat(1_000_000)), 'limit of 128 levels'],
    [{ ...post('{}'), headers: { 'content-type': 'text/plain' } }, 'must be JSON'],
    [{ ...post(''), headers: { 'content-type': 'application/x-www-form-urlencoded' } }, 'must be JSON'],
    [{ ...post('{}'), headers: {} }, 'must be JSON'],
  ])('is refused with its cause (%#)', async (request, cause) => {
    const { app, calls } = mount()
    const response = await app.inject(request)
    expect(response.json()).toEqual({
      error: { code: 'bad_request', message: expect.stringContaining(cause) },
    })
    expect(response.statusCode).toBe(400)
    expect(calls).toEqual([])
  })
})

describe('limits', () => {
  const sized = (bytes: number) => post(`{"message":"${'a'.repeat(bytes - 14)}"}`)

  it('are 25 MiB and 128 levels', async () => {
    const { app } = mount({}, { runAgent: () => ({}) })
    expect((await app.inject(post(nested(128)))).statusCode).toBe(200)
    expect((await app.inject(sized(25 * 2 ** 20))).statusCode).toBe(200)
    const response = await app.inject(sized(25 * 2 ** 20 + 1))
    expect(response.statusCode).toBe(413)
    expect(response.json().error).toEqual({
      code: 'payload_too_large',
      message: 'The body is larger than the limit of 26214400 bytes.',
    })
  })

  it('can be set', async () => {
    const { app } = mount({ bodyLimit: 100, maxDepth: 3 })
    const statuses = [sized(100), sized(101), post(nested(3)), post(nested(4))].map(
      async (request) => (await app.inject(request)).statusCode,
    )
    expect(await Promise.all(statuses)).toEqual([200, 413, 200, 400])
    await expect(mount({ maxDepth: Number.NaN }).app.ready()).rejects.toThrow('`maxDepth` must be')
  })

  it('measure depth as the parsed value has it', async () => {
    const depthOf = (value: unknown): number =>
      typeof value === 'object' && value ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0
    const stringUnit = fc.constantFrom(...'"\\[]{}é')
    await fc.assert(
      fc.property(fc.jsonValue({ stringUnit }), fc.nat(4), (value, limit) => {
        expect(isDeeperThan(Buffer.from(JSON.stringify(value)), limit)).toBe(depthOf(value) > limit)
      }),
      { seed: 1, numRuns: 500 },
    )
  })
})
