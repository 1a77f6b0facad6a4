import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { postResults } from '../src/index.ts'
import { fillUrl } from '../src/requests/url.ts'
import { bearer, openApi, SECRET, secrets } from './helpers.ts'

describe('a path value', () => {
  const notes = ['/patients/{id}/notes', { params: [{ name: 'id' }] }] as const

  test('stays in its segment', async () => {
    const { attempt, requests } = await openApi()
    for (const id of ['../x', 'a?b#c', '%2e%2e', '..\\x', '\ud800']) await attempt(...notes, { id })
    expect(requests.map(({ url }) => url)).toEqual(
      ['..%2Fx', 'a%3Fb%23c', '%252e%252e', '..%5Cx', '%EF%BF%BD'].map((id) => `/patients/${id}/notes`),
    )
  })

  test('is refused when it is empty or makes a dot segment', async () => {
    const { attempt, requests } = await openApi()
    for (const id of ['', '.', '..', null])
      expect((await attempt(...notes, { id })).error).toMatch(/^find was not sent: \{?id/)
    expect((await attempt('/a/%2e{id}/b', notes[1], { id: '.' })).error).toContain('cannot be "."')
    expect(requests).toEqual([])
  })

  test('from the model or the call never changes the shape of the URL', async () => {
    const value = fc.oneof(fc.string({ minLength: 1 }), fc.string({ unit: 'binary', minLength: 1 }))
    const safe = value.filter((text) => !/^\.\.?$/.test(text))
    await fc.assert(
      fc.property(safe, safe, (id, from) => {
        const template = 'https://example.com/a/{id}/{{call.from}}/b?q={id}&from={{call.from}}'
        const url = new URL(fillUrl(template, new Map([['id', id]]), () => from, new Map()))
        expect(url.pathname.split('/').map(decodeURIComponent)).toEqual(['', 'a', id, from, 'b'])
        expect([...url.searchParams.values(), url.hash]).toEqual([id, from, ''])
      }),
      { seed: 1 },
    )
  })
})

const params = [
  { name: 'size', enum: ['small', 'large'] },
  { name: 'count', type: 'integer' },
  { name: 'gift', type: 'boolean', required: false },
  { name: 'constructor', required: false },
]
const fixed = [
  { name: 'by', value: '{{call.from}}' },
  { name: 'v', value: 2 },
]
const args = { size: 'small', count: '3', gift: false, by: 'the model', extra: 1 }

test("GET adds arguments and fixed values to the URL's own query", async () => {
  const { attempt, requests } = await openApi()
  await attempt('/orders?shop=1&note={constructor}', { params, fixed }, args)
  expect(requests[0]?.url).toBe('/orders?shop=1&size=small&count=3&gift=false&by=%2B15555550100&v=2')
  expect(requests[0]?.headers).not.toHaveProperty('idempotency-key')
})

test('POST sends them as JSON, or as a form when the header says so', async () => {
  const { attempt, requests } = await openApi()
  const { request } = await attempt('/orders/{size}', { method: 'POST', params, fixed }, args)
  const body = '{"count":3,"gift":false,"by":"+15555550100","v":2}'
  expect(requests[0]).toMatchObject({
    url: '/orders/small',
    body,
    headers: { 'content-type': 'application/json' },
  })
  expect(request?.body).toBe(body)
  const type = 'application/x-www-form-urlencoded'
  await attempt('/', { method: 'PUT', params, headers: [{ name: 'content-type', value: type }] }, args)
  expect(requests[1]).toMatchObject({
    body: 'size=small&count=3&gift=false',
    headers: { 'content-type': type },
  })
})

test.each([
  [
    { size: 'huge', count: 1.5, gift: 'yes' },
    'size must be one of "small", "large"; count must be a whole number; gift must be true or false.',
  ],
  [{ constructor: {} }, 'constructor must be text; size is required; count is required.'],
  [[1], 'the arguments must be an object.'],
])('the arguments %j are refused, and nothing is sent', async (given, reason) => {
  const { attempt, requests } = await openApi()
  const result = await attempt('/', { params }, given)
  expect(result).toMatchObject({ status: null, error: `find was not sent: ${reason}` })
  expect([result.request, requests]).toEqual([undefined, []])
})

test('a secret is sent trimmed, and one that is gone or cannot be sent is an error', async () => {
  const { attempt, requests } = await openApi()
  const send = async (env: Record<string, string>) => (await attempt('/', { headers: bearer }, {}, env)).error
  expect(await send({})).toBe('find was not sent: the secret KEY is not set.')
  expect(await send({ KEY: 'one\ntwo' })).toContain('the secret KEY has a line break')
  expect(await send({ KEY: 'pasted\n' })).toBeNull()
  expect(requests.map(({ headers }) => headers.authorization)).toEqual(['Bearer pasted'])
})

test.each([
  ['[1]', '{"items":[1]}'],
  ['plain', 'plain'],
  ['\ufeff{"a":1}', '{"a":1}'],
  ['', 'The request succeeded (200) with an empty answer.'],
  [
    '{"id":9007199254740993,"n":0.12345678901234568,"s":"9007199254740993"}',
    '{"id":"9007199254740993","n":0.12345678901234568,"s":"9007199254740993"}',
  ],
])('the answer %j is read by the model as %s', async (answer, reads) => {
  const { attempt } = await openApi((_, response) => response.end(answer))
  expect((await attempt('/')).model_reads).toBe(reads)
})

describe('postResults', () => {
  const results = (url: string) => ({
    agent: 'a',
    call: 'c',
    url,
    headers: bearer,
    body: { é: '{{secrets.KEY}}' },
  })

  test('sends the body as it is, with secrets and extra headers', async () => {
    const { url, fence, requests } = await openApi()
    const outcome = await postResults({
      results: results(url),
      headers: { 'webhook-id': 'c' },
      secrets,
      fence,
    })
    expect(outcome).toEqual({ status: 200, error: null })
    expect(requests).toMatchObject([
      {
        method: 'POST',
        body: '{"é":"{{secrets.KEY}}"}',
        headers: { authorization: `Bearer ${SECRET}`, 'webhook-id': 'c' },
      },
    ])
  })

  test('gives a masked error, and sends nothing without its secret', async () => {
    const { url, fence, requests } = await openApi(({ headers }, response) =>
      response.writeHead(500).end(headers.authorization),
    )
    expect(await postResults({ results: results(url), secrets, fence })).toEqual({
      status: 500,
      error: 'The results were not delivered: the server answered 500: Bearer ***',
    })
    expect((await postResults({ results: results(url), secrets: {}, fence })).error).toContain(
      'KEY is not set',
    )
    expect(requests).toHaveLength(1)
  })
})
