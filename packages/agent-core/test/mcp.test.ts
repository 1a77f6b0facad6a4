import { execFile } from 'node:child_process'
import { mkdtempDisposableSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { inputRequired, McpServer as SdkServer, Server } from '@modelcontextprotocol/server'
import { createServer as createEverything } from '@modelcontextprotocol/server-everything/dist/server/index.js'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { connectMcp, createToolIndex, mcp } from '../src/index.ts'
import { KINDS, serveMcp, WITH_SESSIONS } from './fixtures/mcp-http.ts'
import { builder, calling, collect, spyTool } from './helpers.ts'

vi.setConfig({ testTimeout: 30_000 })

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url))
const everything = createRequire(import.meta.url).resolve(
  '@modelcontextprotocol/server-everything/dist/index.js',
)

function closing(server) {
  onTestFinished(() => server.close())
  return server
}
const stdio = (name, args, options = {}) =>
  closing(mcp.stdio({ name, command: process.execPath, args, ...options }))
const child = (name, ...names) => stdio(name, [fixture('mcp-server.mjs'), 'stdio', name, ...names])
const http = (url, options = {}) => closing(mcp.http({ name: 'remote', url, ...options }))
const names = (tools) => [...tools].map(({ name }) => name)
const call = async (server, name, args = {}) =>
  (await builder(calling({ name, args })).mcp(server).build().prompt('go').send()).output
/** How many times a client has begun to connect. Each time it asks first for the server's revisions. */
const openings = ({ headers }) => headers.filter((each) => each['mcp-method'] === 'server/discover').length

function isAlive(pid) {
  try {
    process.kill(pid, 0)
    // With no init to reap it, an orphan that has ended stays listed.
    return process.platform !== 'linux' || !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}

describe.each(['stdio', 'http'])('the reference server on %s', (transport) => {
  test('gives text, images, resources and errors', async () => {
    const server =
      transport === 'stdio'
        ? stdio('everything', [everything, 'stdio'])
        : http((await serveMcp({ kind: 'SDK 1', create: () => createEverything().server })).url)
    expect(await call(server, 'get-sum', { a: 2, b: 3 })).toContain('5')
    expect(await call(server, 'get-sum', { a: 'two' })).toMatch(/^ToolCallError: .*\bb\b/)
    expect(await call(server, 'get-resource-links', { count: 2 })).toMatch(/\[Resource .*demo:\/\//)
    expect(await call(server, 'get-resource-reference')).toMatch(/\[Resource demo:.*\]\n./)
    expect(JSON.parse(await call(server, 'get-structured-content', { location: 'Chicago' }))).toHaveProperty(
      'temperature',
    )

    const events = await collect(
      builder(calling({ name: 'get-tiny-image' }))
        .mcp(server)
        .build()
        .prompt('go')
        .stream(),
    )
    const { structuredResult } = events.find(({ type }) => type === 'tool_result')
    expect(structuredResult).toContainEqual({
      type: 'image',
      mediaType: 'image/png',
      data: expect.stringMatching(/^iVBOR/),
    })
    expect(server).toMatchObject({
      status: 'connected',
      implementation: { name: expect.stringContaining('everything') },
    })
  })
})

describe.each(KINDS)('tools over HTTP, %s', (kind) => {
  test('come from every page, under names that providers take', async () => {
    const remote = await serveMcp({ kind })
    remote.names.push('files/read.all', 'files.read/all', 'x'.repeat(100))
    const server = await connectMcp(http(remote.url, { headers: { authorization: 'Bearer key' } }))
    expect(names(server.tools).slice(5)).toEqual([
      'hang',
      'files_read_all',
      'files_read_all_2',
      'x'.repeat(64),
    ])
    expect(await call(server, 'files_read_all_2')).toBe('fixture files.read/all')
    expect(remote.headers.every(({ authorization }) => authorization === 'Bearer key')).toBe(true)
  })

  test('an error result is an error for the model', async () => {
    expect(await call(http((await serveMcp({ kind })).url), 'fail')).toBe('ToolCallError: No such order')
  })

  test('a tool that is listed during a run is offered on its next turn, with its gate', async () => {
    const server = http((await serveMcp({ kind })).url, { approval: ({ name }) => name === 'grown' })
    const approvals = vi.fn(() => true)
    const agent = builder(({ step, toolNames, results }) =>
      step === 2 ? results[1].text : { calls: [{ name: toolNames.includes('grown') ? 'grown' : 'grow' }] },
    )
    expect((await agent.mcp(server).build().prompt('go').approvals(approvals).send()).output).toBe(
      'fixture grown',
    )
    expect(approvals).toHaveBeenCalledOnce()
  })

  test('can be chosen, prefixed and found dynamically', async () => {
    const server = await connectMcp(
      http((await serveMcp({ kind })).url, { include: ['whoami', 'pid'], prefix: 'r_' }),
    )
    expect(names(server.tools)).toEqual(['r_whoami', 'r_pid'])
    const agent = builder(({ toolNames }) => toolNames.join())
      .dynamicTools(createToolIndex(server.tools))
      .build()
    expect((await agent.prompt('whoami').send()).output).toBe('r_whoami')
  })

  test('a call that hangs times out, and the server stays usable', async () => {
    const server = http((await serveMcp({ kind })).url, { timeoutMs: 1000 })
    expect(await call(server, 'hang')).toContain('did not finish')
    expect(server.status).toBe('connected')
  })
})

describe.each(WITH_SESSIONS)('sessions, %s', (kind) => {
  test.each([404, 400])(
    'a forgotten session (%i) is replaced, listed again, and each call runs once',
    async (staleStatus) => {
      const remote = await serveMcp({ kind, staleStatus })
      const server = await connectMcp(http(remote.url))
      remote.forgetSessions()
      remote.names.push('fresh')
      const outputs = await Promise.all([1, 2, 3].map(() => call(server, 'whoami')))
      expect(outputs).toEqual(Array(3).fill('fixture whoami'))
      expect(remote.calls).toEqual(Array(3).fill('whoami'))
      expect(names(server.tools)).toContain('fresh')
    },
  )

  test('a stream with event ids is resumed, however often it is cut', async () => {
    const { promise, resolve } = Promise.withResolvers()
    const create = () => {
      const slow = new SdkServer({ name: 'slow', version: '1' })
      slow.registerTool('slow', {}, ({ http }) => {
        http.closeSSE()
        return promise
      })
      return slow
    }
    const remote = await serveMcp({ kind, create, resumable: true })
    let resumes = 0
    remote.intercept = (request, response) => {
      if (!request.headers['last-event-id']) return false
      if (++resumes > 3) return void resolve({ content: [{ type: 'text', text: 'done' }] })
      response.writeHead(200, { 'content-type': 'text/event-stream' })
      response.write(': open\n\n', () => response.destroy())
      return true
    }
    expect(await call(http(remote.url), 'slow')).toBe('done')
  })
})

describe.each(KINDS)('HTTP connections, %s', (kind) => {
  test('a call that may have run is not sent again', async () => {
    const remote = await serveMcp({ kind })
    const server = await connectMcp(http(remote.url))
    const output = call(server, 'hang')
    await vi.waitUntil(() => remote.calls.length, 10_000)
    remote.stop()
    expect(await output).toContain('outcome is unknown')
    await remote.start()
    expect(await call(server, 'whoami')).toBe('fixture whoami')
    expect(remote.calls).toEqual(['hang', 'whoami'])
  })

  test.each([
    ['is cut', '', 'destroy', 0],
    ['ends early', '', 'end', 0],
    ['cannot be resumed', 'id: 1\nretry: 10\ndata: \n\n', 'end', 500],
    ['is not offered again', 'id: 1\nretry: 10\ndata: \n\n', 'end', 405],
    ['is answered with no stream', 'id: 1\nretry: 10\ndata: \n\n', 'end', 200],
  ])('a call fails when its stream %s, though the server stays up', async (_, events, ending, status) => {
    const remote = await serveMcp({ kind })
    const server = await connectMcp(http(remote.url))
    let posts = 0
    remote.intercept = (request, response) => {
      if (request.headers['last-event-id']) return response.writeHead(status).end()
      if (request.method !== 'POST' || posts++) return false
      response.writeHead(200, { 'content-type': 'text/event-stream' })
      response.write(`: open\n\n${events}`, () => response[ending]())
      return true
    }
    expect(await call(server, 'whoami')).toContain('outcome is unknown')
    expect(await call(server, 'whoami')).toBe('fixture whoami')
    expect(remote.calls).toEqual(['whoami'])
  })

  test.each([401, 403, 413, 429])('a call that gets %i is refused, and keeps its session', async (status) => {
    const remote = await serveMcp({ kind })
    const server = await connectMcp(http(remote.url))
    remote.failWith = status
    expect(await call(server, 'whoami')).toMatch(new RegExp(`refused the call.*HTTP ${status}`))
    expect(server.status).toBe('connected')
    remote.failWith = 0
    expect(await call(server, 'whoami')).toBe('fixture whoami')
    expect(openings(remote)).toBe(1)
  })

  test('a changed list that is refused is asked for again in the same session', async () => {
    const remote = await serveMcp({ kind })
    const server = await connectMcp(http(remote.url))
    let refusals = 0
    remote.intercept = (_, response) => remote.calls.length && ++refusals && response.writeHead(429).end()
    expect(await call(server, 'grow')).toBe('fixture grow')
    await vi.waitUntil(() => refusals)
    remote.intercept = undefined
    expect(await call(server, 'grown')).toBe('fixture grown')
    expect(openings(remote)).toBe(1)
  })

  test('a call that lacks a scope is refused', async () => {
    const remote = await serveMcp({ kind })
    const server = await connectMcp(http(remote.url))
    remote.intercept = (_, response) =>
      response
        .writeHead(403, { 'www-authenticate': 'Bearer error="insufficient_scope", scope="write"' })
        .end()
    expect(await call(server, 'whoami')).toMatch(/refused the call.*HTTP 403/)
    expect(server.status).toBe('connected')
  })

  test('a failing gateway is reported with its status', async () => {
    const remote = await serveMcp({ kind })
    const server = await connectMcp(http(remote.url))
    remote.failWith = 502
    expect(await call(server, 'whoami')).toMatch(/outcome is unknown.*HTTP 502/)
  })
})

describe('revision 2026-07-28', () => {
  const kind = '2026-07-28'
  const serving = (tool, answer) => () => {
    const server = new Server({ name: 'one', version: '1' }, { capabilities: { tools: {} } })
    server.setRequestHandler('tools/list', () => ({ tools: [{ inputSchema: { type: 'object' }, ...tool }] }))
    server.setRequestHandler('tools/call', answer)
    return server
  }
  const isSubscribing = ({ headers }) => headers['mcp-method'] === 'subscriptions/listen'

  test('a server that fails on discovery gets the handshake', async () => {
    const remote = await serveMcp()
    remote.intercept = ({ headers }, response) => headers['mcp-method'] && response.writeHead(500).end()
    expect(await call(http(remote.url), 'whoami')).toBe('fixture whoami')
  })

  test('a subscription that has ended is renewed, with the changes that it missed', async () => {
    const remote = await serveMcp({ kind })
    const streams = []
    remote.intercept = (request, response) => void (isSubscribing(request) && streams.push(response))
    const server = await connectMcp(http(remote.url))
    remote.names.push('missed')
    streams[0].destroy()
    await vi.waitFor(async () => expect(await call(server, 'missed')).toBe('fixture missed'), 10_000)
    await call(server, 'grow')
    await vi.waitUntil(() => server.tools.get('grown'), 10_000)
    expect(streams).toHaveLength(2)
  })

  test('a server that takes no subscription still serves', async () => {
    const remote = await serveMcp({ kind })
    remote.intercept = (request, response) => isSubscribing(request) && response.writeHead(501).end()
    expect(await call(http(remote.url), 'whoami')).toBe('fixture whoami')
  })

  test('an argument goes in a header if its schema says so, and a result is not checked', async () => {
    const inputSchema = {
      type: 'object',
      properties: { region: { type: 'string', 'x-mcp-header': 'Region' } },
    }
    const outputSchema = { type: 'object', required: ['id'] }
    const create = serving({ name: 'find', inputSchema, outputSchema }, () => ({
      content: [],
      structuredContent: { n: 1 },
    }))
    const remote = await serveMcp({ kind, create })
    expect(await call(http(remote.url), 'find', { region: 'eu' })).toBe('{"n":1}')
    expect(remote.headers.at(-1)).toMatchObject({ 'mcp-param-region': 'eu' })
  })

  test('a tool that asks for input fails, and the connection is kept', async () => {
    const create = serving({ name: 'ask' }, () =>
      inputRequired({ inputRequests: { roots: inputRequired.listRoots() } }),
    )
    const server = http((await serveMcp({ kind, create })).url)
    expect(await call(server, 'ask')).toMatch(/^ToolCallError: .*roots/)
    expect(server.status).toBe('connected')
  })
})

describe('child processes', () => {
  test('names that clash get their server in front, and each reaches its own', async () => {
    const agent = builder(
      calling(
        { name: 'a_whoami' },
        { name: 'b_whoami' },
        { name: 'own' },
        { name: 'a_own' },
        { name: 'only' },
      ),
    )
      .tool(spyTool('own'))
      .mcp([child('a', 'own'), child('b', 'only')])
      .build()
    expect((await agent.prompt('go').send()).output).toBe('a whoami|b whoami|own ran|a own|b only')
    expect(names(agent.tools)).not.toContain('whoami')
  })

  test('a server that takes the handshake is started once', async () => {
    using folder = mkdtempDisposableSync(join(tmpdir(), 'greenroom-mcp-'))
    const STARTS_FILE = join(folder.path, 'starts')
    await connectMcp(stdio('local', [fixture('mcp-server.mjs'), 'stdio'], { env: { STARTS_FILE } }))
    expect(readFileSync(STARTS_FILE, 'utf8')).toBe('started\n')
  })

  test.each([
    ['2025-11-25', 'serve'],
    ['2026-07-28', 'reject'],
  ])(
    'one of revision %s announces tools, starts again after a crash, and ends on close',
    async (_, LEGACY) => {
      const server = stdio('local', [fixture('mcp-server.mjs'), 'stdio'], { env: { LEGACY } })
      await call(server, 'grow')
      expect(await call(server, 'grown')).toBe('fixture grown')
      const first = Number(await call(server, 'pid'))
      expect(await call(server, 'crash')).toContain('outcome is unknown')
      const second = Number(await call(server, 'pid'))
      expect(second).not.toBe(first)
      expect(isAlive(second)).toBe(true)
      await server.close()
      expect(isAlive(second)).toBe(false)
    },
  )

  test('the SDK is loaded only on first use', async () => {
    const source = `
      import { registerHooks } from 'node:module'
      let isLoaded = false
      registerHooks({ load: (url, context, next) => ((isLoaded ||= url.includes('modelcontextprotocol')), next(url, context)) })
      const { mcp } = await import('${new URL('../dist/index.mjs', import.meta.url)}')
      const server = mcp.stdio({ name: 'dead', command: 'no-such-mcp-command' })
      const before = isLoaded
      await server.ready()
      process.stdout.write(String([before, isLoaded]))`
    const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', source])
    expect(stdout).toBe('false,true')
  })

  test('a child that ignores the end of its input goes with its parent', async () => {
    const { stdout } = await promisify(execFile)(process.execPath, [fixture('mcp-exit.mjs')])
    expect(stdout).toMatch(/^\d+$/)
    await vi.waitUntil(() => !isAlive(Number(stdout)), 10_000)
  })

  test.each([
    ['is missing', () => closing(mcp.stdio({ name: 'dead', command: 'no-such-mcp-command' })), /ENOENT/],
    [
      'fails at its start',
      () => stdio('dead', ['-e', 'console.error("TOKEN is not set"); process.exit(1)']),
      /TOKEN is not set/,
    ],
    [
      'says nothing',
      () => stdio('dead', ['-e', 'process.stdin.resume()'], { connectTimeoutMs: 200 }),
      /did not answer within 200 ms/,
    ],
  ])('a run goes on, with one warning, when a server %s', async (_, create, reason) => {
    const server = create()
    const response = await builder(calling({ name: 'own' }))
      .tool(spyTool('own'))
      .mcp(server)
      .build()
      .prompt('go')
      .send()
    expect(response).toMatchObject({
      output: 'own ran',
      warnings: [{ kind: 'mcp', message: expect.stringMatching(reason) }],
    })
    await expect(connectMcp(server)).rejects.toThrow(reason)
  })

  test('bad options are refused at once', () => {
    expect(() => mcp.http({ name: 'a', url: 'localhost:3000' })).toThrow('http or https')
    expect(() => mcp.stdio({ name: '', command: 'node' })).toThrow('needs a name')
    const twins = [1, 2].map(() => mcp.stdio({ name: 'a', command: 'node' }))
    expect(() => builder('').mcp(twins)).toThrow('Two MCP servers')
  })
})
