import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { type Destination, Fence, type FenceOptions, postResults, tryTool } from '../src/index.ts'
import { openApi, toolOf } from './helpers.ts'

const PUBLIC = '93.184.215.14'

vi.mock('node:os', async (original) => ({
  ...(await original()),
  networkInterfaces: () => ({ eth0: [{ address: '93.184.215.15' }, { address: '2606:4700::15' }] }),
}))

function requester(options: FenceOptions) {
  const fence = new Fence(options)
  onTestFinished(() => fence.close())
  return async (url: string, timeout_s = 10) => {
    const tool = { ...toolOf({}), url, timeout_s }
    return (await tryTool({ tool, args: {}, env: 'sandbox', secrets: {}, fence })).error
  }
}

/** Nothing is looked up and no socket is opened: the connector only records where it was asked to go. */
function recorded(addresses: () => string[], allowHosts?: string[]) {
  const resolved: string[] = []
  const connections: Destination[] = []
  const request = requester({
    allowHosts,
    async resolve(host) {
      resolved.push(host)
      return addresses()
    },
    async connect(destination) {
      connections.push(destination)
      throw new Error('recorded')
    },
  })
  return { resolved, connections, request }
}

describe('with a connector that only records', () => {
  test.each([
    ...[
      '127.0.0.1',
      '0.0.0.0',
      '10.1.2.3',
      '172.16.0.1',
      '192.168.1.1',
      '169.254.169.254',
      '100.100.100.200',
    ],
    ...['168.63.129.16', '192.0.0.192', '198.18.0.1', '224.0.0.1', '255.255.255.255', 'not an address'],
    ...[
      '::1',
      '::',
      'fe80::1%eth0',
      'fd00:ec2::254',
      'fec0::1',
      'ff02::1',
      '2001:db8::1',
      '::a00:1',
      '::10.0.0.1',
    ],
    ...['::ffff:127.0.0.1', '::ffff:a9fe:a9fe', '64:ff9b::a00:1', '2002:a00:1::1', '2001:0:a00:1::1'],
  ])('a name with %s among its addresses is refused', async (address) => {
    const { request, connections } = recorded(() => [PUBLIC, address])
    expect(await request('https://api.example.com/')).toContain('has an address that is not public')
    expect(connections).toEqual([])
  })

  test.each([
    ...[
      'localhost',
      'LOCALHOST.',
      'a.localhost',
      'db',
      'a.local',
      'a.internal.',
      'a.svc',
      'a.lan',
      'a.home',
      'a.arpa',
    ],
    ...[PUBLIC, '127.1', '2130706433', '0x7f.1', '[::1]', '[::ffff:127.0.0.1]'],
  ])('the host %s is refused with no look-up', async (host) => {
    const { request, resolved, connections } = recorded(() => [PUBLIC])
    expect(await request(`https://${host}/`)).toMatch(/is a local name|is an IP address/)
    expect([resolved, connections]).toEqual([[], []])
  })

  test('a connection goes to the addresses that were checked, and the next one is checked again', async () => {
    const answers = [[PUBLIC, '2606:4700::1111'], ['10.0.0.1']]
    const { request, resolved, connections } = recorded(() => answers.shift() ?? [])
    await request('https://api.example.com:8443/')
    expect(resolved).toEqual(['api.example.com'])
    expect(await request('https://api.example.com:8443/')).toContain('not public')
    expect(connections).toEqual([
      { host: 'api.example.com', port: 8443, addresses: [PUBLIC, '2606:4700::1111'] },
    ])
  })

  test.each(['93.184.215.15', '2606:4700:0:0:0:0:0:15'])(
    "a name with the machine's own address %s must be allowed",
    async (address) => {
      const { request, connections } = recorded(() => [PUBLIC, address], ['crm.example.com'])
      expect(await request('https://box.example.com/')).toContain('is a name of this machine')
      await request('https://crm.example.com/')
      expect(connections).toMatchObject([{ host: 'crm.example.com' }])
    },
  )

  test('an allowed host opens that name alone, and only over https', async () => {
    const { request, connections } = recorded(() => ['10.0.0.1'], ['CRM.internal'])
    for (const url of ['https://crm.internal/', 'https://a.crm.internal/', 'https://example.com/'])
      await request(url)
    expect(await request('http://crm.internal/')).toContain('only https://')
    expect(connections).toEqual([{ host: 'crm.internal', port: 443, addresses: ['10.0.0.1'] }])
  })

  test('a name with no address is not found', async () => {
    expect(await recorded(() => []).request('https://api.example.com/')).toContain('was not found')
  })

  test('the timeout covers a look-up that never ends', async () => {
    const request = requester({
      resolve: () => new Promise(() => {}),
      connect: () => Promise.reject(new Error('no')),
    })
    expect(await request('https://api.example.com/', 0.05)).toContain('did not answer within 0.05 s')
  })
})

describe('with a server on loopback', () => {
  test('the certificate must be trusted, and be for the name and not the address', async () => {
    const { url, options, requests } = await openApi()
    expect(await requester({ allowHosts: ['localhost'] })(url)).toMatch(/self.signed/)
    const renamed = requester({
      ca: options.ca,
      allowHosts: ['api.test'],
      resolve: async () => ['127.0.0.1'],
    })
    expect(await renamed(url.replace('localhost', 'api.test'))).toContain('does not match certificate')
    expect(requests).toEqual([])
  })

  test('a redirect is an error, and is not followed', async () => {
    const { attempt, requests } = await openApi((_, response) =>
      response.writeHead(302, { location: '/b' }).end(),
    )
    expect(await attempt('/a')).toMatchObject({ status: 302, error: expect.stringContaining('not followed') })
    expect(requests).toHaveLength(1)
  })

  test.each([
    ['gzip', gzipSync],
    ['deflate', deflateSync],
    ['br', brotliCompressSync],
  ])('%s is decompressed, and cut after that', async (encoding, compress) => {
    const bodies = [compress('{"a":1}'), '', compress('x'.repeat(1_000_000))]
    const { attempt } = await openApi((_, response) =>
      response.writeHead(200, { 'content-encoding': encoding }).end(bodies.shift()),
    )
    expect((await attempt('/')).body).toEqual({ a: 1 })
    expect(await attempt('/')).toMatchObject({ body: null, error: null })
    expect((await attempt('/')).body).toBe(`${'x'.repeat(262_144)}\n[The answer was cut at 256 KB.]`)
  })

  test('an answer that cannot be read is an error', async () => {
    const { attempt } = await openApi(({ url }, response) =>
      response.writeHead(200, { 'content-encoding': url.slice(1) }).end('not compressed'),
    )
    expect((await attempt('/gzip')).error).toContain('incorrect header check')
    expect((await attempt('/other')).error).toContain('compressed in a way that was not asked for')
  })

  test('an answer with no end is cut by bytes, on a whole character, and its connection is closed', async () => {
    let closed: Promise<unknown> | undefined
    const { attempt } = await openApi((_, response) => {
      closed = new Promise((resolve) => response.on('close', resolve))
      response.write('€'.repeat(200_000))
    })
    expect((await attempt('/')).body).toBe(`${'€'.repeat(87_381)}\n[The answer was cut at 256 KB.]`)
    await closed
  })

  test('a write whose connection breaks may have happened, unlike a read or one that never left', async () => {
    const { attempt, url, fence } = await openApi(({ url }, response) => {
      if (url === '/late') response.write('{', () => response.destroy())
      else response.destroy()
    })
    const doubt = /\. The request may still have been carried out\.$/
    for (const path of ['/', '/late']) expect((await attempt(path, { method: 'POST' })).error).toMatch(doubt)
    const results = { agent: 'a', call: 'c', url, headers: [], body: {} }
    expect((await postResults({ results, secrets: {}, fence })).error).toMatch(doubt)
    expect((await attempt('/')).error).not.toMatch(doubt)

    const closed = new Fence({ resolve: async () => [] })
    onTestFinished(() => closed.close())
    const tool = toolOf({ method: 'POST' })
    const unsent = await tryTool({ tool, args: {}, env: 'sandbox', secrets: {}, fence: closed })
    expect(unsent.error).toBe('find failed: the name api.example.com was not found.')
  })

  test('the timeout covers a body that stalls, and says that a write may have happened', async () => {
    const { attempt } = await openApi((_, response) => response.write('{'))
    expect(await attempt('/', { method: 'POST', timeout_s: 0.2 })).toMatchObject({
      status: null,
      error:
        'find failed: localhost did not answer within 0.2 s. The request may still have been carried out.',
    })
  })
})
