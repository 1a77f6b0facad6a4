import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer as createHttpServer, type ServerResponse } from 'node:http'
import { connect, createServer, type Server, type Socket } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it, onTestFinished } from 'vitest'
import { DockerSandbox, type DockerSandboxOptions, type PullProgress } from '../src/index.ts'
import { describeDocker, labelled, named, openSession, output, sandbox, shell } from './engine.ts'

const newSocketPath = () => join(tmpdir(), `greenroom-${randomUUID().slice(0, 8)}.sock`)

/** Serves on a new socket until the test ends, and gives the option that points a sandbox at it. */
async function serve(server: Server) {
  const socketPath = newSocketPath()
  const sockets = new Set<Socket>()
  server.on('connection', (socket) => sockets.add(socket))
  onTestFinished(() => {
    server.close()
    for (const socket of sockets) socket.destroy()
  })
  await once(server.listen(socketPath), 'listening')
  return { socketPath, host: undefined }
}

/** Stands before the real engine, and lets `onShell` deliver (or not) what each shell's stream carries. */
function faultyProxy(onShell: (engine: Socket, client: Socket) => void) {
  const proxy = createServer({ allowHalfOpen: true }, (client) => {
    const engine = connect(new URL(process.env.DOCKER_HOST ?? '').pathname)
    for (const socket of [client, engine]) socket.on('error', () => {})
    client.on('close', () => engine.destroy())
    client.on('data', (request) => {
      if (!/^POST \S*\/exec\/\w+\/start/.test(String(request))) return
      engine.unpipe(client)
      onShell(engine, client)
    })
    client.pipe(engine).pipe(client)
  })
  return serve(proxy)
}

describeDocker('an engine that misbehaves', () => {
  it('may split frame headers and never end a dead shell’s stream', async () => {
    const connection = await faultyProxy(async (engine, client) => {
      for await (const data of engine) {
        for (const piece of [data.subarray(0, 3), data.subarray(3)]) {
          client.write(piece)
          await sleep(2)
        }
      }
    })
    const session = await openSession({ connection })
    expect(await session.exec(shell('echo out; echo err >&2'))).toMatchObject({
      stdout: 'out\n',
      stderr: 'err\n',
    })
    const killed = await session.exec(shell('echo last; kill -9 0'))
    expect(killed).toMatchObject({ stdout: 'last\n', exitCode: 137, timedOut: false })
    expect(await output(session, 'echo again')).toBe('again\n')
    await session.destroy()
  })

  it('gets a deadline for starting a shell', async () => {
    const connection = await faultyProxy(() => {})
    const stalled = randomUUID()
    await expect(
      sandbox({ connection, engineTimeoutMs: 2500, labels: { stalled } }).createSession(),
    ).rejects.toMatchObject(named('SandboxDockerUnavailableError', 'within 2500 ms'))
    await expect.poll(() => labelled(`stalled=${stalled}`), { timeout: 20_000 }).toEqual([])
  })

  it('says how to get an image that it does not have', async () => {
    await expect(sandbox({ image: 'greenroom-test:absent' }).createSession()).rejects.toMatchObject(
      named('SandboxImageError', 'docker pull greenroom-test:absent'),
    )
  })
})

describe('with no engine', () => {
  it('says where it looked and what to do', async () => {
    const socketPath = newSocketPath()
    await expect(
      sandbox({ connection: { socketPath, host: undefined } }).createSession(),
    ).rejects.toMatchObject(
      named('SandboxDockerUnavailableError', `${socketPath}.*Start Docker, or set DOCKER_HOST`),
    )
  })

  it.each<[DockerSandboxOptions, string]>([
    [{ limits: { memoryMb: 0 } }, 'limits.memoryMb'],
    [{ limits: { pidsLimit: -1 } }, 'limits.pidsLimit'],
    [{ limits: { cpus: Number.NaN } }, 'limits.cpus'],
    [{ lifecycle: { ttlMs: 2 ** 31 } }, 'lifecycle.ttlMs'],
    [{ workdir: 'relative' }, 'workdir'],
  ])('refuses %j at once', (options, message) => {
    expect(() => new DockerSandbox(options)).toThrow(message)
  })
})

// The test engine has no registry, so a stand-in answers as an engine does during a pull.
describe('pulling', () => {
  async function pullingEngine(answerPull: (response: ServerResponse) => void, hasImage = false) {
    const pulled: string[] = []
    const server = createHttpServer((request, response) => {
      const { pathname, searchParams } = new URL(request.url ?? '', 'http://engine')
      if (pathname === '/images/create') {
        pulled.push(`${searchParams.get('fromImage')}:${searchParams.get('tag')}`)
        return answerPull(response)
      }
      if (pathname === '/containers/json') return response.end('[]')
      const found =
        pathname === '/_ping' || (pathname.startsWith('/images/') && (hasImage || pulled.length > 0))
      response.writeHead(found ? 200 : 404).end('{}')
    })
    return { pulled, connection: await serve(server) }
  }
  const lines = (...events: object[]) => events.map((event) => `${JSON.stringify(event)}\r\n`).join('')

  it.each([
    ['node', 'node:22-bookworm'],
    ['python', 'python:3.13-bookworm'],
    ['deno', 'denoland/deno:debian'],
  ] as const)('pulls the %s preset with progress before it creates a container', async (preset, image) => {
    const event = { status: 'Downloading', id: 'abc', progressDetail: { current: 1, total: 2 } }
    const { pulled, connection } = await pullingEngine((response) => response.end(lines(event)))
    const progress: PullProgress[] = []
    const provider = DockerSandbox[preset]({ connection, onPullProgress: (step) => progress.push(step) })
    await expect(provider.createSession()).rejects.toThrow('could not create the container')
    expect(pulled).toEqual([image])
    expect(progress).toEqual([{ image, status: 'Downloading', layer: 'abc', currentBytes: 1, totalBytes: 2 }])
  })

  it.each([
    ['missing', 0],
    ['always', 1],
  ] as const)('with pull "%s", pulls an image that is there %i times', async (pull, times) => {
    const { pulled, connection } = await pullingEngine((response) => response.end(), true)
    await expect(sandbox({ connection, pull }).createSession()).rejects.toThrow(
      'could not create the container',
    )
    expect(pulled).toHaveLength(times)
  })

  it.each([
    ['at once', (response: ServerResponse) => response.writeHead(404).end('{"message":"access denied"}')],
    [
      'midway',
      (response: ServerResponse) => response.end(lines({ status: 'Pulling' }, { error: 'access denied' })),
    ],
  ])('reports a pull that fails %s', async (_when, answerPull) => {
    const { connection } = await pullingEngine(answerPull)
    await expect(sandbox({ connection, pull: 'missing' }).createSession()).rejects.toMatchObject(
      named('SandboxImageError', 'Could not pull.*access denied'),
    )
  })
})
