import { AgentBuilder, createTool } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { createSqliteStores } from '@greenroom/studio-stores'
import { SANDBOX_TOOL_METADATA } from '@greenroom/studio-types'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { Studio } from '../src/index.ts'

const fail = (name: string) => () =>
  Promise.reject(Object.assign(new Error('The provider says no.'), { name }))

/** A provider with only what Studio requires, and no Docker. A path that ends in a slash is a directory. */
function memorySession(files: Record<string, string> = {}, extra: object = {}) {
  return {
    id: 'one',
    provider: 'memory',
    workdir: '/work',
    listFiles: vi.fn(async (directory: string) => {
      const prefix = directory === '.' ? '' : `${directory}/`
      if (prefix && !(prefix in files)) return fail('SandboxNotFoundError')()
      return Object.entries(files)
        .filter(([path]) => path.startsWith(prefix) && /^[^/]+\/?$/.test(path.slice(prefix.length)))
        .map(([path, text]) =>
          path.endsWith('/')
            ? { path: path.slice(0, -1), type: 'directory' }
            : { path, type: 'file', size: Buffer.byteLength(text) },
        )
    }),
    readFile: vi.fn(async (path: string) => Buffer.from(files[path] ?? '')),
    ...extra,
  }
}

const toolFor = (session: object, name = 'read_file') =>
  Object.defineProperty(createTool({ name, description: name, execute: () => '' }), SANDBOX_TOOL_METADATA, {
    value: { session },
  })

const agentWith = (id: string, ...tools: ReturnType<typeof toolFor>[]) =>
  new AgentBuilder(id, scriptedModel('Done')).tools(tools).build()

function serve(...agents: ReturnType<typeof agentWith>[]) {
  const studio = new Studio(agents, { stores: createSqliteStores({ path: ':memory:' }) })
  onTestFinished(() => studio.close())
  const get = (url: string) => studio.app.inject(url)
  return { studio, get, list: async () => (await get('/sandboxes')).json().sandboxes }
}

/** Gives a function that asks for a route of this one session. No answer may be cached. */
async function inspect(session: object) {
  const { get, list, studio } = serve(agentWith('coder', toolFor(session)))
  const [{ ref }] = await list()
  const ask = async (route: string, query: Record<string, string> = {}) => {
    const response = await get(`/sandboxes/${ref}${route}?${new URLSearchParams(query)}`)
    expect(response.headers['cache-control']).toBe('no-store')
    return response
  }
  return { ask, ref, list, studio }
}

const server = {
  id: 'p1',
  command: 'node',
  args: ['a.js'],
  status: 'running',
  startedAt: '2026-01-01T00:00:00.000Z',
}
const port = { containerPort: 3000, host: '127.0.0.1', hostPort: 4000, protocol: 'tcp' }
const fullSession = (extra: object = {}) =>
  memorySession(
    { a: 'a' },
    {
      publishedPorts: [port],
      listProcesses: async () => [{ ...server, env: { TOKEN: 'secret' } }],
      readProcessLogs: vi.fn(async () => ({
        stdout: 'aéé',
        stderr: 'e',
        stdoutTruncated: false,
        stderrTruncated: false,
      })),
      ...extra,
    },
  )
const ROUTES = ['', '/files', '/files/content', '/ports', '/processes', '/processes/p1/logs']

describe('discovery', () => {
  it('shows a shared session once, and keeps apart sessions with one id', async () => {
    const [shared, twin, other] = [
      memorySession(),
      memorySession(),
      fullSession({ provider: 'a', id: 'x'.repeat(500) }),
    ]
    const { list, get } = serve(
      agentWith(
        'b',
        toolFor(shared, 'write_file'),
        toolFor(twin, 'twin'),
        toolFor({ id: 'no files' }, 'broken'),
      ),
      agentWith('a', toolFor(shared), toolFor(other, 'other')),
    )
    const sandboxes = await list()
    expect(sandboxes).toMatchObject([
      { provider: 'a', capabilities: { files: true, ports: true, processes: true } },
      { id: 'one', workdir: '/work', agentIds: ['a', 'b'], toolNames: ['read_file', 'write_file'] },
      { id: 'one', toolNames: ['twin'], capabilities: { files: true, ports: false, processes: false } },
    ])
    for (const sandbox of sandboxes) expect((await get(`/sandboxes/${sandbox.ref}`)).json()).toEqual(sandbox)
    expect((await get('/sandboxes/nothing')).statusCode).toBe(404)
  })

  it('finds sessions that are added later, and those of sub-agents', async () => {
    const agent = agentWith('coder')
    const { list, get } = serve(agent)
    expect(await list()).toEqual([])
    expect((await get('/config')).json().capabilities.sandboxes).toBeUndefined()

    agent.tools.add([
      toolFor(memorySession()),
      agentWith('helper', toolFor(memorySession({}, { id: 'two' }))).asTool(),
    ])
    expect(await list()).toMatchObject([{ agentIds: ['coder'] }, { agentIds: ['helper'] }])
    expect((await get('/config')).json().capabilities.sandboxes.enabled).toBe(true)
    expect((await get('/status')).json().counts.sandboxes).toBe(2)
  })

  it('redirects the old address of the page, and offers nothing but GET', async () => {
    const { studio, ref } = await inspect(memorySession())
    expect((await studio.app.inject('/ui/sandboxes')).headers.location).toBe('/sandboxes')
    expect((await studio.app.inject({ method: 'DELETE', url: `/sandboxes/${ref}` })).statusCode).toBe(404)
  })
})

describe('files', () => {
  it('lists one level, directories first', async () => {
    const { ask, ref } = await inspect(memorySession({ b: 'bb', 'z/': '', 'z/c': '', a: '' }))
    expect((await ask('/files')).json()).toEqual({
      sandboxRef: ref,
      path: '.',
      entries: [
        { path: 'z', type: 'directory' },
        { path: 'a', type: 'file', size: 0 },
        { path: 'b', type: 'file', size: 2 },
      ],
    })
    expect((await ask('/files', { path: '.\\z\\' })).json()).toMatchObject({
      path: 'z',
      entries: [{ path: 'z/c' }],
    })
    expect((await ask('/files', { path: 'nothing' })).statusCode).toBe(404)
  })

  it('sends bytes that no browser will render', async () => {
    const { ask } = await inspect(memorySession({ "é's (1).html": '<script>é' }))
    const response = await ask('/files/content', { path: "é's (1).html" })
    expect(response.body).toBe('<script>é')
    expect(response.headers).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-length': '10',
      'x-content-type-options': 'nosniff',
      'content-disposition': "inline; filename*=UTF-8''%C3%A9%27s%20%281%29.html",
    })
    const download = await ask('/files/content', { path: "é's (1).html", download: '1' })
    expect(download.headers['content-disposition']).toMatch(/^attachment; /)
  })

  it.each(['a\tb', 'a\r\nb', '"q"', '-rf', '日本語', ' a ', ' ', 'a\\b', '100%', '123'])(
    'reads %j exactly',
    async (path) => {
      const { ask } = await inspect(memorySession({ [path]: path }))
      expect((await ask('/files')).json().entries).toMatchObject([{ path }])
      expect((await ask('/files/content', { path })).body).toBe(path)
    },
  )

  it.each(['', '/etc/hosts', '..', 'a/../../b', '..\\b', 'a\0'])(
    'refuses %j without asking the provider',
    async (path) => {
      const session = memorySession()
      const { ask } = await inspect(session)
      for (const route of ['/files', '/files/content']) {
        expect((await ask(route, { path })).json().error.code).toBe('bad_request')
      }
      expect(session.listFiles).not.toHaveBeenCalled()
    },
  )

  it.each<[Record<string, string>, number]>([
    [{}, 400],
    [{ path: '.' }, 400],
    [{ path: 'directory' }, 400],
    [{ path: 'symlink' }, 400],
    [{ path: 'other' }, 400],
    [{ path: 'large', download: 'true' }, 400],
    [{ path: 'missing' }, 404],
    [{ path: 'large' }, 413],
  ])('answers %j with %i, and opens nothing', async (query, status) => {
    const entries = ['directory', 'symlink', 'other'].map((type) => ({ path: type, type }))
    const session = memorySession(
      {},
      { listFiles: async () => [...entries, { path: 'large', type: 'file', size: 10_485_761 }] },
    )
    expect((await (await inspect(session)).ask('/files/content', query)).statusCode).toBe(status)
    expect(session.readFile).not.toHaveBeenCalled()
  })

  it.each([
    ['is exactly at the limit', async () => Buffer.alloc(10_485_760), 200],
    ['has grown past the limit', async () => Buffer.alloc(10_485_761), 413],
    ["is over the provider's limit", fail('SandboxFileSizeError'), 413],
    ['is refused', fail('SandboxPathError'), 400],
    ['cannot be read', fail('Error'), 500],
    ['is not bytes', async () => 'text', 500],
  ])('answers for a file that %s', async (_case, readFile, status) => {
    const { ask } = await inspect(memorySession({ a: 'a' }, { readFile }))
    expect((await ask('/files/content', { path: 'a' })).statusCode).toBe(status)
  })
})

describe('ports and processes', () => {
  it('lists them, with no field beyond the contract', async () => {
    const { ask, ref } = await inspect(fullSession())
    expect((await ask('/ports')).json()).toEqual({ sandboxRef: ref, ports: [port] })
    expect((await ask('/processes')).json()).toEqual({ sandboxRef: ref, processes: [server] })
  })

  it('bounds logs between characters, even if the provider does not', async () => {
    const session = fullSession()
    const { ask, ref } = await inspect(session)
    await ask('/processes/p1/logs')
    expect(Reflect.get(session, 'readProcessLogs')).toHaveBeenCalledWith('p1', { tailBytes: 65_536 })
    expect((await ask('/processes/p1/logs', { tailBytes: '3' })).json()).toEqual({
      sandboxRef: ref,
      processId: 'p1',
      stdout: 'é',
      stderr: 'e',
      stdoutTruncated: true,
      stderrTruncated: false,
    })
    expect((await ask('/processes/p1/logs', { tailBytes: '0' })).json().stdout).toBe('')
    for (const tailBytes of ['-1', '1048577', '1.5', 'many']) {
      expect((await ask('/processes/p1/logs', { tailBytes })).statusCode).toBe(400)
    }
    expect((await ask('/processes/p2/logs')).statusCode).toBe(404)
  })

  it('tells none from unsupported', async () => {
    const empty = await inspect(fullSession({ publishedPorts: [], listProcesses: async () => [] }))
    expect((await empty.ask('/ports')).json().ports).toEqual([])
    expect((await empty.ask('/processes')).json().processes).toEqual([])

    const { ask } = await inspect(memorySession({}, { listProcesses: async () => [] }))
    const operations = {
      '/ports': 'ports',
      '/processes': 'processes',
      '/processes/p1/logs': 'processes.logs',
    }
    for (const [route, operation] of Object.entries(operations)) {
      const response = await ask(route)
      expect([response.statusCode, response.json().error.details]).toEqual([
        501,
        { capability: 'sandboxes', operation },
      ])
    }
  })

  it.each([
    ['/files', { listFiles: async () => [{ path: 'a', type: 'socket' }] }],
    ['/ports', { publishedPorts: [{ containerPort: '80' }] }],
    ['/processes', { listProcesses: async () => null }],
    ['/processes/p1/logs', { readProcessLogs: async () => ({ stdout: 1 }) }],
  ])('answers 500 when the result for %s is malformed', async (route, extra) => {
    expect((await (await inspect(fullSession(extra))).ask(route)).statusCode).toBe(500)
  })
})

describe('a destroyed session', () => {
  const gone = fail('SandboxSessionDestroyedError')

  it.each(ROUTES)('answers 409 at %j, whether it has a flag or only throws', async (route) => {
    for (const extra of [{ destroyed: true }, { listFiles: gone, listProcesses: gone }]) {
      const { ask, list } = await inspect(fullSession(extra))
      expect((await ask(route, { path: 'a' })).json().error).toMatchObject({
        code: 'conflict',
        message: expect.stringContaining('no longer available'),
      })
      expect(await list()).toMatchObject([{ destroyed: true }])
    }
  })

  it('is never Studio’s doing', async () => {
    const destroy = vi.fn()
    await (await inspect(fullSession({ destroy }))).studio.close()
    expect(destroy).not.toHaveBeenCalled()
  })
})
