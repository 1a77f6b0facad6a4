import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'
import { expect, it, onTestFinished } from 'vitest'
import {
  describeDocker,
  eventually,
  labelled,
  named,
  running,
  sandbox,
  sharedSession,
  shell,
} from './engine.ts'

describeDocker('managed processes', () => {
  const session = sharedSession({ limits: { maxProcesses: 2, maxOutputBytes: 1000, timeoutMs: 10_000 } })
  const find = async (id: string) => (await session().listProcesses()).find((process) => process.id === id)
  const stdout = async (id: string) => (await session().readProcessLogs(id)).stdout

  it('records how a process ended, and what it printed', async () => {
    const command = { ...shell('echo $WORD; echo oops >&2; exit 4'), env: { WORD: 'hi' }, cwd: '.' }
    const { id } = await session().startProcess(command)
    await eventually(() => find(id)).toEqual({
      id,
      command: 'sh',
      args: command.args,
      cwd: '.',
      status: 'exited',
      exitCode: 4,
      startedAt: expect.any(String),
      endedAt: expect.any(String),
    })
    expect(await session().readProcessLogs(id)).toEqual({
      stdout: 'hi\n',
      stderr: 'oops\n',
      stdoutTruncated: false,
      stderrTruncated: false,
    })
    expect((await session().stopProcess(id)).status).toBe('exited')
  })

  it('keeps only the latest output, and cuts it between characters', async () => {
    const { id } = await session().startProcess(shell('seq 100000; printf ééé'))
    await eventually(() => stdout(id)).toMatch(/100000\nééé$/)
    expect(Buffer.byteLength(await stdout(id))).toBe(1000)
    expect(await session().readProcessLogs(id, { tailBytes: 5 })).toMatchObject({
      stdout: 'éé',
      stdoutTruncated: true,
    })
    expect(await session().readProcessLogs(id, { tailBytes: 0 })).toMatchObject({
      stdout: '',
      stderrTruncated: false,
    })
  })

  it('stops a process with TERM, and with KILL when that is ignored', async () => {
    const polite = await session().startProcess(shell(`trap 'exit 0' TERM; (echo up; exec sleep 987) & wait`))
    const stubborn = await session().startProcess(shell(`trap '' TERM; echo up; sleep 987`))
    await eventually(async () => (await stdout(polite.id)) + (await stdout(stubborn.id))).toBe('up\nup\n')
    expect(await session().stopProcess(polite.id)).toMatchObject({ status: 'stopped', exitCode: 0 })
    expect(await session().stopProcess(stubborn.id, { gracePeriodMs: 50 })).toMatchObject({
      status: 'stopped',
      exitCode: 137,
    })
    expect(await running(session(), 'sleep 987')).toEqual([])
  })

  it('holds to the process limit when starts race', async () => {
    const starts = await Promise.allSettled([1, 2, 3].map(() => session().startProcess(shell('sleep 987'))))
    expect(starts).toMatchObject([
      { value: { status: 'running' } },
      { value: { status: 'running' } },
      { reason: named('SandboxProcessError', 'limits.maxProcesses') },
    ])
    for (const { id } of await session().listProcesses()) await session().stopProcess(id)
  })

  it('keeps no record of a process that could not start', async () => {
    const before = await session().listProcesses()
    await expect(session().startProcess({ command: 'true', cwd: 'no' })).rejects.toThrow('does not exist')
    expect(await session().listProcesses()).toEqual(before)
    await expect(session().readProcessLogs('nope')).rejects.toMatchObject(named('SandboxNotFoundError'))
  })
})

describeDocker('ports', () => {
  const session = sharedSession(
    { network: true },
    { ports: [3001, 3000], manifest: { files: { 'index.html': 'hi' } } },
  )

  it('publishes on loopback, and waits until the server listens', async () => {
    await expect(session().waitForPort(3000, { timeoutMs: 50 })).rejects.toMatchObject(
      named('SandboxTimeoutError', 'Nothing listened'),
    )
    await session().startProcess(shell('sleep 0.2; exec httpd -f -p 3000'))
    const port = await session().waitForPort(3000, { intervalMs: 20 })
    expect(port).toEqual({
      containerPort: 3000,
      host: '127.0.0.1',
      hostPort: expect.any(Number),
      protocol: 'tcp',
    })
    expect(session().publishedPorts.map(({ containerPort }) => containerPort)).toEqual([3000, 3001])
    expect(await (await fetch(`http://${port.host}:${port.hostPort}/`)).text()).toBe('hi')
  })

  it('says why a server on the container’s loopback cannot be reached', async () => {
    await session().startProcess({ command: 'httpd', args: ['-f', '-p', '127.0.0.1:3001'] })
    await eventually(() => session().waitForPort(3001, { timeoutMs: 30 }).catch(String)).toContain('0.0.0.0')
  })

  it('stops waiting when cancelled, and refuses a port that is not published', async () => {
    await expect(session().waitForPort(3001, { signal: AbortSignal.timeout(30) })).rejects.toThrow(/abort/)
    await expect(session().waitForPort(9)).rejects.toMatchObject(named('SandboxPortError', 'not published'))
  })

  it('names a host port that is taken, and leaves nothing behind', async () => {
    const server = createServer().listen(0, '127.0.0.1')
    onTestFinished(() => void server.close())
    await once(server, 'listening')
    const hostPort = (server.address() as AddressInfo).port
    const creating = sandbox({ network: true, labels: { taken: `${hostPort}` } }).createSession({
      ports: [{ containerPort: 80, hostPort }],
    })
    await expect(creating).rejects.toMatchObject(
      named('SandboxPortError', `127.0.0.1:${hostPort} is already in use`),
    )
    expect(await labelled(`taken=${hostPort}`)).toEqual([])
  })

  it.each([
    [false, [80], 'Set network to true'],
    ['host', [80], 'Set network to true'],
    [true, [80, 80], 'listed twice'],
    [true, [70_000], '1 to 65535'],
  ])('refuses network %j with ports %j', async (network, ports, message) => {
    await expect(sandbox({ network }).createSession({ ports })).rejects.toMatchObject(
      named('SandboxPortError', message),
    )
  })
})
