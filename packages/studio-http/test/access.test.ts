import { StudioError } from '@greenroom/studio-types'
import type { InjectOptions } from 'fastify'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { hostApp, loggingHost, mount } from './harness.ts'

const run = { method: 'POST', url: '/agents/a/runs', payload: { message: 'Hi' } } as const
const remoteAddress = '203.0.113.7'

afterEach(() => vi.unstubAllEnvs())

describe('with no auth', () => {
  it.each<[string, InjectOptions]>([
    ['a remote address', { remoteAddress }],
    ['a remote address mapped to IPv6', { remoteAddress: `::ffff:${remoteAddress}` }],
    ['a foreign Origin', { headers: { origin: 'https://other.example' } }],
    ['another local port', { headers: { host: 'localhost:4021', origin: 'http://localhost:3000' } }],
    ['an opaque Origin', { headers: { origin: 'null' } }],
    ['a foreign script tag', { headers: { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'script' } }],
    ['a foreign Host', { headers: { host: 'other.example:4021' } }],
    ['a Host that only starts like ours', { headers: { host: '127.0.0.1.other.example' } }],
    ['a rebound name', { headers: { host: 'other.example', 'sec-fetch-site': 'same-origin' } }],
    ['X-Forwarded-For', { headers: { 'x-forwarded-for': '127.0.0.1' } }],
    ['X-Forwarded-Host', { headers: { 'x-forwarded-host': 'localhost' } }],
    ['Forwarded', { headers: { forwarded: 'for=127.0.0.1' } }],
    ['X-Real-IP', { headers: { 'x-real-ip': '127.0.0.1' } }],
  ])('refuses %s before any work', async (_, request) => {
    const { app, calls } = mount({}, {}, hostApp({ trustProxy: true }))
    const response = await app.inject({ ...run, ...request })
    expect([response.statusCode, response.json().error.code]).toEqual([403, 'forbidden'])
    expect(calls).toEqual([])
  })

  it.each<InjectOptions>([
    {},
    { remoteAddress: '::1', headers: { host: '[::1]:4021', origin: 'http://[::1]:4021' } },
    { remoteAddress: '::ffff:127.0.0.1', headers: { host: '127.0.0.1:4021' } },
    { headers: { host: 'LOCALHOST:4021', origin: 'http://localhost:4021' } },
    {
      method: 'GET',
      url: '/health',
      headers: { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' },
    },
  ])('admits %j', async (request) => {
    expect((await mount().app.inject({ ...run, ...request })).statusCode).toBe(200)
  })

  it('refuses before it reads the body', async () => {
    const response = await mount({ bodyLimit: 2 }).app.inject({ ...run, remoteAddress })
    expect(response.statusCode).toBe(403)
  })

  it('does not start in production', async () => {
    vi.stubEnv('NODE_ENV', 'production')
    await expect(mount().app.ready()).rejects.toThrow('set `auth`')
    await mount({ auth: { token: 'secret' } }).app.ready()
  })
})

describe('with a token', () => {
  const token = 's3cr3t+/=&'
  const link = `/studio/runs?status=failed&token=${encodeURIComponent(token)}`
  const options = { auth: { token }, prefix: '/studio' }
  const url = '/studio/health'

  it('admits the bearer from anywhere', async () => {
    const headers = { authorization: `bearer ${token}`, host: 'a.example', origin: 'https://b.example' }
    expect((await mount(options).app.inject({ url, headers, remoteAddress })).statusCode).toBe(200)
  })

  it.each<InjectOptions>([
    { url },
    { url, headers: { authorization: 'Bearer wrong' } },
    { url, headers: { authorization: `Basic ${token}` } },
    { url, headers: { cookie: 'greenroom_80=wrong' } },
    { url: `${url}?token=wrong` },
    { url: `/studio/runs/r/cancel?token=${encodeURIComponent(token)}`, method: 'POST' },
    { url: '/studio/unknown' },
  ])('refuses %j, even from this machine', async (request) => {
    const { app, calls } = mount(options)
    const response = await app.inject(request)
    expect([response.statusCode, response.json().error.code]).toEqual([401, 'unauthorized'])
    expect(response.headers['set-cookie']).toBeUndefined()
    expect(calls).toEqual([])
  })

  it('trades a link for a cookie that only its own pages can use', async () => {
    const { app } = mount(options)
    const headers = { host: 'a.example:4021' }
    const opened = await app.inject({ url: link, headers })
    expect([opened.statusCode, opened.headers.location]).toEqual([302, '/studio/runs?status=failed'])
    expect(opened.cookies).toMatchObject([{ httpOnly: true, sameSite: 'Strict', path: '/studio' }])
    const cookie = opened.cookies.map(({ name, value }) => `${name}=${value}`).join()
    expect(cookie).not.toContain('s3cr3t')
    const from = async (origin: string) =>
      (await app.inject({ url, remoteAddress, headers: { ...headers, cookie, origin } })).statusCode
    expect(await from('https://other.example')).toBe(403)
    expect(await from('http://a.example:3000')).toBe(403)
    expect(await from('http://a.example:4021')).toBe(200)
  })

  it('leaves a link from another site by a refresh, which carries the cookie', async () => {
    const opened = await mount(options).app.inject({ url: link, headers: { 'sec-fetch-site': 'cross-site' } })
    expect([opened.statusCode, opened.headers.refresh]).toEqual([200, '0; url=/studio/runs?status=failed'])
    expect(opened.cookies).toHaveLength(1)
  })

  it('keeps the token out of the log', async () => {
    const { host, lines } = loggingHost()
    const { app } = mount(options, {}, host)
    for (const url of [link, link.replace('runs', 'unknown'), link.replace('token', '%74oken')])
      await app.inject(url)
    await app.inject({ url, headers: { authorization: `Bearer ${token}` } })
    expect(lines.join()).toContain('/studio/runs?status=failed')
    expect(lines.join()).not.toContain('s3cr3t')
  })

  it.each([undefined, '', ' ', 'two words'])('does not start with the token %j', async (token) => {
    await expect(mount({ auth: { token: token as string } }).app.ready()).rejects.toThrow('`auth.token`')
  })
})

describe('with a function', () => {
  it.each<[() => unknown, number]>([
    [async () => true, 200],
    [() => false, 401],
    [() => 'no', 401],
    [() => Promise.reject(new StudioError('forbidden', 'Admins only.')), 403],
    [() => Promise.reject(new Error('The directory is down')), 500],
  ])('follows its answer (%#)', async (auth, status) => {
    const { app, calls } = mount({ auth: auth as () => boolean })
    expect((await app.inject({ ...run, remoteAddress })).statusCode).toBe(status)
    expect(calls).toHaveLength(status === 200 ? 1 : 0)
  })
})
