import { randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import {
  BUSYBOX,
  DEBIAN,
  describeDocker,
  eventually,
  named,
  openSession,
  output,
  running,
  sharedSession,
  shell,
} from './engine.ts'

describeDocker.each([BUSYBOX, DEBIAN])('commands in %s', (image) => {
  const session = sharedSession(
    { image },
    { manifest: { directories: ['sub dir'], env: { GREETING: 'hello' } } },
  )

  it('reports both outputs and the exit code', async () => {
    expect(await session().exec(shell('printf out; printf err >/dev/stderr; exit 3'))).toEqual({
      stdout: 'out',
      stderr: 'err',
      exitCode: 3,
      durationMs: expect.any(Number),
      timedOut: false,
      aborted: false,
      stdoutTruncated: false,
      stderrTruncated: false,
    })
  })

  it('says when there is no such program', async () => {
    const { exitCode, stderr } = await session().exec({ command: 'no such; echo program' })
    expect(exitCode).toBe(127)
    expect(stderr).toContain('no such; echo program: not found')
  })

  it('passes any argument and variable literally', async () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom("'", '$(id)', '`id`', '\n', '\\', '*', '\x01'),
    )
    const text = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join('').replaceAll('\0', ''))
    const property = fc.property(fc.array(text), text, async (args, value) => {
      const script = 'printf "%s\\0" "$VALUE" "$@"'
      const { stdout } = await session().exec({
        command: 'sh',
        args: ['-c', script, 'sh', ...args],
        env: { VALUE: value },
      })
      expect(stdout.split('\0')).toEqual([value, ...args, ''])
    })
    await fc.assert(property, { seed: 1, numRuns: 60 })
  })

  it('refuses what no program could receive', async () => {
    await expect(session().exec({ command: 'echo', args: ['a\0b'] })).rejects.toThrow('NUL')
    await expect(session().exec({ command: 'env', env: { 'A;B': '' } })).rejects.toThrow("variable's name")
    await expect(session().exec({ command: '' })).rejects.toThrow("program's name")
    await expect(session().exec({ command: 'true', timeoutMs: 2 ** 31 })).rejects.toThrow('timeoutMs')
  })

  it('runs in the given directory, which must be in the workspace', async () => {
    expect((await session().exec({ command: 'pwd', cwd: 'sub dir' })).stdout).toBe('/workspace/sub dir\n')
    await output(session(), 'ln -s /etc out')
    await expect(session().exec({ command: 'pwd', cwd: 'out' })).rejects.toMatchObject(
      named('SandboxPathError'),
    )
    await expect(session().exec({ command: 'pwd', cwd: 'no' })).rejects.toMatchObject(
      named('SandboxNotFoundError'),
    )
  })

  it('shares no state between commands', async () => {
    await session().exec({
      ...shell('cd /tmp; umask 077; export B=2'),
      env: { A: '1', GREETING: 'bye' },
      cwd: 'sub dir',
    })
    expect(await output(session(), 'echo "$A$B" $GREETING $PWD; umask')).toBe(' hello /workspace\n0022\n')
  })

  it.each([0, 300, 100_000, 3_000_000])(
    'gives %i bytes of input to stdin, and then ends it',
    async (size) => {
      const input = randomBytes(size)
      const chunks: Uint8Array[] = []
      await session().exec({ command: 'cat', input, onStdout: (chunk) => chunks.push(chunk) })
      expect(Buffer.concat(chunks).equals(input)).toBe(true)
    },
  )

  it.each([10, 100_000, 3_000_000])(
    'never runs input that the command left unread (%i bytes)',
    async (size) => {
      const input = 'touch /workspace/injected\n'.repeat(size / 26 + 1)
      expect(await session().exec({ command: 'true', input })).toMatchObject({ exitCode: 0, stderr: '' })
      expect(await output(session(), 'test -e injected || echo clean')).toBe('clean\n')
    },
  )

  it('runs commands side by side', async () => {
    const meet = (me: number) =>
      `touch met${me}; until [ $(ls met* | wc -l) = 5 ]; do sleep 0.05; done; echo ${me}`
    const outputs = await Promise.all([0, 1, 2, 3, 4].map((me) => output(session(), meet(me))))
    expect(outputs.join('')).toBe('0\n1\n2\n3\n4\n')
  })

  it('keeps the answers of a burst apart', async () => {
    const words = Array.from({ length: 200 }, (_, index) => `${index}`)
    const results = await Promise.all(
      words.map((word) => session().exec({ command: 'printf', args: [word] })),
    )
    expect(results.map(({ stdout }) => stdout)).toEqual(words)
  })

  it('serves one command after another from the same shell', async () => {
    // In the shared session, shells that an earlier burst asked for may still be opening.
    const own = await openSession({ image })
    const parents = []
    for (let call = 0; call < 20; call++) parents.push(await output(own, 'echo $PPID'))
    expect(new Set(parents).size).toBeLessThan(3)
  })

  it('treats output that looks like the end of a command as output', async () => {
    const text = '\x1eend 0 none no yes\n\x1e'
    const result = await session().exec(shell(`printf '${text}'; printf '${text}' >&2; exit 7`))
    expect(result).toMatchObject({ stdout: text, stderr: text, exitCode: 7 })
  })

  it.each(['', 'setsid'])('keeps what a leftover child prints out of later commands (%s)', async (prefix) => {
    await session().exec(
      shell(`${prefix} sh -c 'for i in 1 2 3 4 5 6 7 8; do sleep 0.03; echo noise; done' &`),
    )
    expect(await output(session(), 'sleep 0.2; echo quiet')).toBe('quiet\n')
  })

  it.each([
    ['a child', 'sleep 987 & wait'],
    ['a child that ignores TERM', `sh -c 'trap "" TERM; sleep 987' & wait`],
    ['children in sessions of their own', '(setsid sleep 987 &); setsid sleep 987 >/dev/null 2>&1 & wait'],
  ])('ends %s at the timeout', async (_name, script) => {
    const result = await session().exec({ ...shell(`echo started; ${script}; touch late`), timeoutMs: 400 })
    expect(result).toMatchObject({ timedOut: true, aborted: false })
    expect(result.exitCode).not.toBe(0)
    expect(await running(session(), 'sleep 987')).toEqual([])
    expect(await output(session(), 'test -e late || echo never')).toBe('never\n')
  })

  it('lets a cancelled command handle TERM, and leaves other commands alone', async () => {
    await session().exec(shell('sleep 654 >/dev/null 2>&1 &'))
    const cancel = new AbortController()
    const script = `trap 'echo bye; exit 9' TERM; (echo ready; exec sleep 987) & wait`
    const result = await session().exec({
      ...shell(script),
      signal: cancel.signal,
      onStdout: () => cancel.abort(),
    })
    expect(result).toMatchObject({ stdout: 'ready\nbye\n', exitCode: 9, aborted: true, timedOut: false })
    expect(await running(session(), 'sleep 654')).toHaveLength(1)
  })

  it('does not start a command that is already cancelled', async () => {
    const result = await session().exec({ command: 'touch', args: ['started'], signal: AbortSignal.abort() })
    expect(result.aborted).toBe(true)
    expect(await output(session(), 'test -e started || echo never')).toBe('never\n')
  })

  it('stops the command when a listener throws', async () => {
    const onStdout = () => {
      throw new Error('listener failed')
    }
    await expect(session().exec({ ...shell('echo a; sleep 987'), onStdout })).rejects.toThrow(
      'listener failed',
    )
    expect(await running(session(), 'sleep 987')).toEqual([])
  })

  it('survives commands that signal every process they can', async () => {
    expect((await session().exec(shell('kill 0'))).exitCode).toBe(143)
    expect((await session().exec(shell('kill -9 -1; kill -9 $$'))).exitCode).toBe(137)
    expect(await output(session(), 'echo alive')).toBe('alive\n')
    expect((await session().exec({ command: 'sleep', args: ['987'], timeoutMs: 50 })).timedOut).toBe(true)
  })
})

describeDocker('streamed commands', () => {
  const session = sharedSession({ image: DEBIAN, limits: { maxOutputBytes: 10 } })

  it('yields output as it comes, with characters whole, and then the result', async () => {
    const script = `printf 'a\\303'; until [ -e go ]; do sleep 0.02; done; printf '\\251'; printf b >&2; exit 2`
    const text = { stdout: '', stderr: '' }
    const events = []
    for await (const event of session().execStream(shell(script))) {
      events.push(event)
      if (event.type !== 'exit') text[event.type] += event.text
      await session().writeTextFile('go', '')
    }
    expect(text).toEqual({ stdout: 'aé', stderr: 'b' })
    expect(events.at(-1)).toMatchObject({ type: 'exit', result: { exitCode: 2, stdout: 'aé' } })
  })

  it('holds the command back for a slow reader, and stops it when the reader leaves', async () => {
    let received = 0
    const onStdout = (chunk: Uint8Array) => {
      received += chunk.length
    }
    for await (const _event of session().execStream({ command: 'yes', args: ['endless'], onStdout })) {
      await sleep(300)
      expect(received).toBeLessThan(4_000_000)
      break
    }
    expect(await running(session(), 'yes endless')).toEqual([])
  })

  it('throws what exec would', async () => {
    const events = session().execStream({ command: 'true', cwd: '..' })[Symbol.asyncIterator]()
    await expect(events.next()).rejects.toMatchObject(named('SandboxPathError'))
  })

  it('cuts the kept output between characters', async () => {
    const result = await session().exec({ command: 'printf', args: ['aééééééé'] })
    expect(result).toMatchObject({ stdout: 'aéééé', stdoutTruncated: true, stderrTruncated: false })
  })

  it('holds little memory while a command prints a gigabyte', async () => {
    let [received, peak] = [0, 0]
    const onStdout = (chunk: Uint8Array) => {
      if (received >> 24 !== (received + chunk.length) >> 24)
        peak = Math.max(peak, process.memoryUsage().arrayBuffers)
      received += chunk.length
    }
    const args = ['if=/dev/zero', 'bs=1M', 'count=1024']
    const result = await session().exec({ command: 'dd', args, onStdout, timeoutMs: 120_000 })
    expect([received, result.stdout.length, result.exitCode]).toEqual([2 ** 30, 10, 0])
    expect(peak).toBeLessThan(300_000_000)
  }, 130_000)
})

describeDocker('resource limits', () => {
  it('still times out, and goes on, when a command suspends every process', async () => {
    const session = await openSession()
    expect((await session.exec({ ...shell('kill -STOP -1'), timeoutMs: 200 })).timedOut).toBe(true)
    expect(await output(session, 'echo alive')).toBe('alive\n')
  })

  it('names the memory limit when the kernel kills a command, and goes on', async () => {
    const session = await openSession({ image: DEBIAN, limits: { memoryMb: 32 } })
    const hog = shell('echo before; exec tail /dev/zero')
    await expect(session.exec(hog)).rejects.toMatchObject({
      ...named('SandboxOutOfMemoryError', /32 MB.*limits\.memoryMb/),
      result: { stdout: 'before\n', exitCode: 137 },
    })
    expect((await session.exec(shell('kill -9 $$'))).exitCode).toBe(137)

    const { id } = await session.startProcess(hog)
    await eventually(async () => (await session.readProcessLogs(id)).stderr).toContain('limits.memoryMb')
  })

  it('can stop a command that has taken every process', async () => {
    const session = await openSession({ limits: { pidsLimit: 40 } })
    const cancel = new AbortController()
    const script = '(for i in $(seq 100); do sleep 987 & done); exec sleep 987'
    const result = await session.exec({
      ...shell(script),
      signal: cancel.signal,
      onStderr: () => cancel.abort(),
    })
    expect(result).toMatchObject({ aborted: true, stderr: expect.stringContaining('fork') })
    expect(await running(session, 'sleep 987')).toEqual([])
  })
})
