import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { expect, it, onTestFinished } from 'vitest'
import { LABELS, ownerLabels } from '../src/docker/ownership.ts'
import {
  BUSYBOX,
  describeDocker,
  docker,
  eventually,
  labelled,
  named,
  openSession,
  output,
  sandbox,
  shell,
} from './engine.ts'

const destroyed = (reason: string) => named('SandboxSessionDestroyedError', reason)

describeDocker('security', () => {
  it('is closed by default', async () => {
    const session = await openSession()
    const status = await output(session, 'cat /proc/self/status')
    expect(status).toMatch(/^Uid:\t1000\t1000/m)
    expect(status).toMatch(/^CapBnd:\t0+$/m)
    expect(status).toMatch(/^NoNewPrivs:\t1$/m)
    expect(await output(session, 'ls /sys/class/net | grep eth; cat /proc/1/comm')).toBe('docker-init\n')
    expect(await output(session, 'stat -c %u .; touch ~/file && echo home')).toBe('1000\nhome\n')
    expect((await docker.getContainer(session.containerName).inspect()).HostConfig).toMatchObject({
      NetworkMode: 'none',
      Memory: 2 ** 30,
      MemorySwap: 2 ** 30,
      NanoCpus: 1e9,
      PidsLimit: 512,
    })
  })

  it('keeps the workspace and /tmp writable under a read-only root, for any user and workdir', async () => {
    const session = await openSession({
      security: { readonlyRootfs: true },
      user: '1234:99',
      workdir: '/srv/my work/',
    })
    expect(await output(session, 'touch a /tmp/b && stat -c %u:%g . && pwd')).toBe('1234:99\n/srv/my work\n')
    expect((await session.exec({ command: 'mkdir', args: ['/x'] })).stderr).toContain('Read-only')
  })
})

describeDocker('the end of a session', () => {
  it('removes the container and volume, fails every call, and calls each hook', async () => {
    const events: unknown[] = []
    const record = (hook: string) => (event: object) => events.push({ hook, ...event })
    const hooks = Object.fromEntries(
      ['onSessionCreate', 'onExecStart', 'onExecEnd', 'onFileWrite', 'onDestroy'].map((hook) => [
        hook,
        record(hook),
      ]),
    )
    const id = randomUUID()
    const session = await openSession({ hooks }, { id, metadata: { ticket: id } })
    expect(await labelled(`${LABELS.metadata}.ticket=${id}`)).toHaveLength(2)
    await session.writeTextFile('./a', 'abc')
    await session.exec({ command: 'true' })

    const onStdout = () => void session.destroy()
    await expect(session.exec({ ...shell('echo; sleep 987'), onStdout })).rejects.toMatchObject(
      destroyed('destroyed'),
    )
    await session.destroy()
    expect(await labelled(`${LABELS.session}=${id}`)).toEqual([])
    await expect(session.listFiles()).rejects.toMatchObject(destroyed('was destroyed'))
    await expect(session.listProcesses()).rejects.toMatchObject(destroyed('was destroyed'))
    expect(events).toMatchObject([
      { hook: 'onSessionCreate', sessionId: id },
      { hook: 'onFileWrite', path: 'a', size: 3 },
      { hook: 'onExecStart', command: 'true' },
      { hook: 'onExecEnd', command: 'true', result: { exitCode: 0 } },
      { hook: 'onExecStart', command: 'sh' },
      { hook: 'onDestroy', sessionId: id },
    ])
  })

  it('expires at its time limit, even while busy', async () => {
    const session = await openSession({ lifecycle: { ttlMs: 200 } })
    await expect(session.exec(shell('sleep 987'))).rejects.toMatchObject(destroyed('expired after 200 ms'))
    await eventually(() => labelled(`${LABELS.session}=${session.id}`)).toEqual([])
  })

  it('expires when idle, but not during a call', async () => {
    const session = await openSession({ lifecycle: { idleTimeoutMs: 200 } })
    expect(await output(session, 'sleep 0.5; echo done')).toBe('done\n')
    await eventually(() => session.destroyed).toBe(true)
    await expect(session.listFiles()).rejects.toMatchObject(destroyed('without use'))
  })

  it('notices when its container is removed from outside', async () => {
    const session = await openSession({ lifecycle: { ttlMs: 1, autoDestroy: false } })
    await docker.getContainer(session.containerName).remove({ force: true, v: true })
    await eventually(() => session.destroyed).toBe(true)
    await expect(session.listFiles()).rejects.toMatchObject(destroyed('container stopped'))
  })

  it.each([
    ['a bad manifest', {}, { manifest: { files: { '../x': '' } } }, 'SandboxPathError'],
    ['an unknown user', { user: 'nobody-here' }, {}, 'SandboxImageError'],
    ['a hook', { hooks: { onSessionCreate: () => Promise.reject(new RangeError()) } }, {}, 'RangeError'],
    ['an unknown network', { network: 'no-such-network' }, {}, 'SandboxDockerCommandError'],
  ])('leaves nothing behind when %s fails the set-up', async (_cause, options, sessionOptions, name) => {
    const id = randomUUID()
    const provider = sandbox({ ...options, labels: { setup: id }, workspace: { mode: 'persistent', id } })
    await expect(provider.createSession(sessionOptions)).rejects.toMatchObject({ name })
    expect(await labelled(`setup=${id}`)).toEqual([])
  })
})

describeDocker('persistent workspaces', () => {
  it('outlive sessions, failed set-ups and the manifest, until one is told to remove them', async () => {
    const workspace = { mode: 'persistent', id: randomUUID() } as const
    const first = await openSession({ workspace }, { manifest: { files: { notes: 'seed' } } })
    await first.writeTextFile('notes', 'edited')
    await first.destroy()

    const doomed = { ...workspace, destroyOnSessionDestroy: true }
    await expect(openSession({ workspace: doomed }, { manifest: { directories: ['/'] } })).rejects.toThrow(
      'absolute',
    )
    const second = await openSession(
      {},
      { workspace: doomed, manifest: { files: { notes: 'seed', more: 'new' } } },
    )
    expect(await output(second, 'cat notes more')).toBe('editednew')
    await second.destroy()
    expect(await labelled(`${LABELS.workspace}=${workspace.id}`)).toEqual([])
  })

  it('never take over a volume that something else created', async () => {
    const id = randomUUID()
    await docker.createVolume({ Name: `greenroom-workspace-${id}` })
    await expect(openSession({ workspace: { mode: 'persistent', id } })).rejects.toThrow(
      'not created by a sandbox',
    )
    await docker.getVolume(`greenroom-workspace-${id}`).remove()
  })
})

describeDocker('abandoned sandboxes', () => {
  async function startOwner(...args: string[]) {
    const owner = randomUUID()
    const script = fileURLToPath(new URL('owner.ts', import.meta.url))
    const child = spawn(process.execPath, [script, BUSYBOX, owner, ...args])
    onTestFinished(() => void child.kill('SIGKILL'))
    const exited = once(child, 'exit')
    const [line] = await once(child.stdout, 'data')
    return { child, exited, label: `owner=${owner}`, container: docker.getContainer(String(line).trim()) }
  }

  it('go when their owner is killed', async () => {
    const { child, label } = await startOwner('stay')
    expect(await labelled(label)).toHaveLength(2)
    child.kill('SIGKILL')
    await eventually(() => labelled(label)).toEqual([])
  })

  it('do not keep a finished program alive', async () => {
    const { exited, label } = await startOwner()
    expect(await exited).toEqual([0, null])
    await eventually(() => labelled(label)).toEqual([])
  })

  it('are swept by the next session if they never started, and nobody else’s are', async () => {
    const dead = spawn(process.execPath, ['--version'])
    await once(dead, 'exit')
    const sweep = randomUUID()
    const create = async (labels: Record<string, string>) => {
      const container = await docker.createContainer({
        Image: BUSYBOX,
        Cmd: ['true'],
        Labels: { ...labels, sweep },
      })
      onTestFinished(() => container.remove().catch(() => {}))
      return container.id
    }
    const ours = ownerLabels('session', undefined)
    const orphaned = { ...ours, [LABELS.pid]: String(dead.pid) }
    await Promise.all([orphaned, ownerLabels('long expired', -3_600_000)].map(create))
    const kept = await Promise.all(
      [ours, ownerLabels('just expired', -1), { ...orphaned, [LABELS.host]: 'elsewhere' }, {}].map(create),
    )

    await openSession()
    expect((await labelled(`sweep=${sweep}`)).sort()).toEqual(kept.sort())
  })
})
