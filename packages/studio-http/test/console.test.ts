import { createHash } from 'node:crypto'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, it, onTestFinished } from 'vitest'
import { mount } from './harness.ts'

const consoleRoot = mkdtempSync(join(tmpdir(), 'greenroom-console-'))
const script = (base: string) => `kit = { base: "${base}" }\nimport("${base}/_app/immutable/app.js")`
const page = (base: string) => `<link href="${base}/_app/immutable/app.js"><script>${script(base)}</script>`
mkdirSync(join(consoleRoot, '_app/immutable'), { recursive: true })
writeFileSync(join(consoleRoot, 'index.html'), page(''))
writeFileSync(join(consoleRoot, '_app/immutable/app.js'), 'export {}')
writeFileSync(join(consoleRoot, '_app/version.json'), '{}')
afterAll(() => rmSync(consoleRoot, { recursive: true }))

const prefix = '/a/b/studio'
const BROWSER = 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8'
const get = (path: string, accept = '*/*') =>
  mount({ consoleRoot, prefix }).app.inject({ url: prefix + path, headers: { accept } })

it.each(['', prefix, '/$&'])(
  'moves the page under the prefix %j and allows only its script',
  async (prefix) => {
    const response = await mount({ consoleRoot, prefix }).app.inject(`${prefix}/tracing/sessions/s1`)
    expect(response.body).toBe(page(prefix))
    const hash = createHash('sha256').update(script(prefix)).digest('base64')
    expect(response.headers['content-security-policy']).toBe(
      `default-src 'self'; script-src 'self' 'sha256-${hash}'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; frame-ancestors 'none'; base-uri 'none'; object-src 'none'`,
    )
  },
)

it.each([
  ['/sandboxes', BROWSER, 200, 'text/html'],
  ['/sessions/s1?limit=x', BROWSER, 200, 'text/html'],
  ['/agents/a/a-tab', BROWSER, 200, 'text/html'],
  ['/sandboxes', '*/*', 200, 'application/json'],
  ['/sandboxes', 'application/json, text/html;q=0.5', 200, 'application/json'],
  ['/agents/a/a-tab', '*/*', 404, 'application/json'],
])('answers %s by Accept: %s', async (path, accept, status, type) => {
  const { statusCode, headers } = await get(path, accept)
  expect([statusCode, headers.vary, headers['content-type']]).toEqual([
    status,
    'Accept',
    `${type}; charset=utf-8`,
  ])
})

it.each(['/runs/r/events', '/sandboxes/s/files/content?path=a', '/config'])(
  'never answers %s with the page',
  async (path) => {
    expect((await get(path, BROWSER)).json()).toHaveProperty('input')
  },
)

it.each([
  ['', '/playground'],
  ['/', '/playground'],
  ['/ui?agent=a', '/playground?agent=a'],
  ['/ui/sandboxes/a%20b?path=x%2Fy', '/sandboxes/a%20b?path=x%2Fy'],
])('redirects %j', async (from, to) => {
  const { statusCode, headers } = await get(from)
  expect([statusCode, headers.location]).toEqual([302, prefix + to])
})

it('lets browsers keep only the files with a hash in their name', async () => {
  const { body, headers } = await get('/_app/immutable/app.js')
  expect([body, headers['cache-control']]).toEqual(['export {}', 'public, max-age=31536000, immutable'])
  expect(headers['content-type']).toContain('javascript')
  expect((await get('/_app/version.json')).headers['cache-control']).toBe('public, max-age=0')
})

it.each([
  '/unknown',
  '/ui//other.example',
  '/_app/missing.js',
  '/_app/immutable',
  '/_app/..%2Findex.html',
  '/_app/%00',
])('has nothing at %s', async (path) => {
  const response = await get(path, BROWSER)
  expect([response.statusCode, response.json().error.code]).toEqual([404, 'not_found'])
})

it('with no auth, guards pages and files like the API', async () => {
  const { app } = mount({ consoleRoot })
  for (const url of ['/', '/playground', '/_app/version.json']) {
    expect((await app.inject({ url, remoteAddress: '203.0.113.7' })).statusCode).toBe(403)
  }
})

it.each([{ token: 'secret' }, () => false])(
  'gives a person who is not signed in the page, and no data (%#)',
  async (auth) => {
    const { app, calls } = mount({ consoleRoot, auth, prefix })
    const open = (path: string, accept = BROWSER) => app.inject({ url: prefix + path, headers: { accept } })
    for (const path of ['', '/playground', '/runs', '/runs/r/a-tab']) {
      expect(await open(path)).toMatchObject({ statusCode: 401, body: page(prefix) })
    }
    expect((await open('/_app/immutable/app.js')).statusCode).toBe(200)
    for (const refused of [open('/config'), open('/runs', '*/*'), open('/runs/r/events'), open('/unknown')]) {
      expect((await refused).json().error.code).toBe('unauthorized')
    }
    expect(calls).toEqual([])
  },
)

it.each([
  ['no base', page('').replace('base: ""', "base: ''")],
  ['two bases', `${page('')}<script>other = { base: "" }</script>`],
  ['no files', '<script>kit = { base: "" }</script>'],
  ['a relative address', page('').replace('"/_app/', '"./_app/')],
])('refuses to move a page with %s under a prefix', async (_shape, html) => {
  const consoleRoot = mkdtempSync(join(tmpdir(), 'greenroom-console-'))
  onTestFinished(() => rmSync(consoleRoot, { recursive: true }))
  writeFileSync(join(consoleRoot, 'index.html'), html)
  await expect(mount({ consoleRoot, prefix }).app.ready()).rejects.toThrow(`cannot be served under ${prefix}`)
})

it('is left out without a folder, and refuses a wrong one', async () => {
  const { app } = mount()
  expect((await app.inject('/playground')).statusCode).toBe(404)
  expect((await app.inject({ url: '/sessions', headers: { accept: BROWSER } })).json().name).toBe(
    'listSessions',
  )
  await expect(mount({ consoleRoot: join(consoleRoot, '_app') }).app.ready()).rejects.toThrow(
    'not a built console',
  )
})

it('answers HEAD for a page and an API route, with no body, but not for a stream', async () => {
  const { app } = mount({ consoleRoot })
  const origin = await app.listen({ port: 0, host: '127.0.0.1' })
  for (const [path, status] of Object.entries({
    '/inbox': 200,
    '/health': 200,
    '/observability/events': 404,
  })) {
    const response = await fetch(origin + path, { method: 'HEAD' })
    expect([path, response.status, await response.text()]).toEqual([path, status, ''])
  }
})
