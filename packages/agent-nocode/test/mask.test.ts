import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Mask } from '../src/requests/mask.ts'
import { bearer, openApi, SECRET, secrets } from './helpers.ts'

const inJson = (text: string) => JSON.stringify(text).slice(1, -1)
const hex = (text: string) => Buffer.from(text).toString('hex')
const spellings = {
  raw: (text: string) => text,
  json: inJson,
  jsonWithSlashes: (text: string) => inJson(text).replaceAll('/', '\\/'),
  jsonAllEscaped: (text: string) =>
    text.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  jsonTwice: (text: string) => inJson(inJson(text)),
  url: encodeURIComponent,
  urlAllEscaped: (text: string) => hex(text).replace(/../g, '%$&'),
  urlTwice: (text: string) => encodeURIComponent(encodeURIComponent(text)),
  form: (text: string) => new URLSearchParams({ a: text }).toString().slice(2),
  urlInJson: (text: string) => inJson(encodeURI(text)).replaceAll('/', '\\/'),
}

const secret = fc
  .tuple(fc.string({ minLength: 4 }), fc.string({ unit: 'grapheme', maxLength: 3 }))
  .map(([ascii, other]) => `k${ascii}${other}z`)
const runs = { seed: 1, numRuns: 150 }

test.each(Object.entries(spellings))(
  'a secret spelled as %s is masked, and what is around it stays',
  async (_, spell) => {
    await fc.assert(
      fc.property(secret, (value) => {
        const spelled = spell(value)
        expect(new Mask({ value }).apply(`a\\n%20 ${spelled} ${spelled} b%21`)).toBe('a\\n%20 *** *** b%21')
      }),
      runs,
    )
  },
)

test.each(['base64', 'base64url'] as const)(
  '%s that holds a secret shows none of its bits',
  async (encoding) => {
    const around = fc.string({ maxLength: 5 })
    const wraps = [(text: string) => text, encodeURIComponent, spellings.jsonWithSlashes]
    await fc.assert(
      fc.property(secret, around, around, fc.constantFrom(...wraps), (value, before, after, wrap) => {
        const encoded = Buffer.from(before + value + after).toString(encoding)
        const start = Math.floor((before.length * 4) / 3)
        const end = Math.ceil((Buffer.byteLength(before + value) * 4) / 3)
        const expected = `${wrap(encoded.slice(0, start))}***${wrap(encoded.slice(end))}`
        expect(new Mask({ value }).apply(wrap(encoded))).toBe(expected)
      }),
      runs,
    )
  },
)

test('wrapped base64, overlapping secrets and the key inside a Basic login are masked', () => {
  const long = SECRET.repeat(6)
  expect(new Mask({ long }).apply(btoa(long).replace(/.{76}/g, '$&\r\n'))).toBe('***')
  expect(new Mask({ a: 'abcdef', b: 'defghi', empty: '' }).apply('<abcdefghi>')).toBe('<***>')
  expect(new Mask({ login: btoa('sk_test_123:') }).apply('Bad key sk_test_123')).toBe('Bad key ***')
})

test.each(['raw', 'jsonAllEscaped'] as const)(
  'a %s secret that lies across the cut leaves no piece',
  async (name) => {
    const filler = '.'.repeat(262_144 - 8)
    const { attempt } = await openApi((_, response) =>
      response.end(`${filler}${spellings[name](SECRET)} more`),
    )
    expect((await attempt('/')).body).toBe(`${filler}***\n[The answer was cut at 256 KB.]`)
  },
)

test('an error is masked before it is shortened', async () => {
  const filler = '.'.repeat(1995)
  const { attempt } = await openApi((_, response) => response.writeHead(401).end(`${filler}${SECRET} more`))
  expect((await attempt('/')).error).toBe(`find failed: the server answered 401: ${filler}*** m`)
})

test('no part of a result holds a secret, even one that the tool did not send', async () => {
  const { attempt, requests } = await openApi(({ headers }) => ({
    got: headers.authorization,
    other: 'other-key',
  }))
  const result = await attempt('/', { headers: bearer }, {}, { ...secrets, OTHER: 'other-key' })
  expect(requests[0]?.headers.authorization).toBe(`Bearer ${SECRET}`)
  expect(result.model_reads).toBe('{"got":"Bearer ***","other":"***"}')
  expect(result.request?.headers).toContainEqual({ name: 'Authorization', value: 'Bearer ***' })
  expect(JSON.stringify(result)).not.toMatch(/sk_live|other-key/)
})

test('an answer in another charset is decoded, and then masked', async () => {
  const { attempt } = await openApi((_, response) =>
    response.writeHead(200, { 'content-type': 'text/plain; charset=UTF-16LE' }).end(`ñ ${SECRET}`, 'utf16le'),
  )
  expect((await attempt('/')).body).toBe('ñ ***')
})
