import { AgentBuilder, type Tool } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { type JsonValue, SANDBOX_TOOL_METADATA } from '@greenroom/studio-types'
import { describe, expect, it, vi } from 'vitest'
import { createSandboxTools, type SandboxSession, type SandboxToolsOptions } from '../src/index.ts'
import { describeDocker, eventually, running, sharedSession } from './engine.ts'

/** An agent that calls one tool, and answers with what the model was told. */
function caller(tools: Tool[], name: string, args: JsonValue = {}) {
  const model = scriptedModel(({ results: [result] }) =>
    result ? `${result.isError ? 'ERROR ' : ''}${result.text}` : { calls: [{ name, args }] },
  )
  return new AgentBuilder('caller', model).tools(tools).build().prompt('Go')
}

const call = async (...args: Parameters<typeof caller>) => (await caller(...args).send()).output

/** A provider with only the required members. */
function minimalSession() {
  const result = { stdout: '', stderr: '', exitCode: 0, durationMs: 0, timedOut: false, aborted: false }
  return {
    id: 'one',
    provider: 'minimal',
    workdir: '/work',
    exec: vi.fn(async (_options) => ({ ...result, stdoutTruncated: false, stderrTruncated: false })),
    execStream: vi.fn(),
    readFile: vi.fn(async () => Buffer.from('one\ntwo\nthree\n')),
    readTextFile: vi.fn(),
    writeFile: vi.fn(),
    writeTextFile: vi.fn(),
    listFiles: vi.fn(async () =>
      Array.from({ length: 1002 }, (_, n) => ({ path: `${n}`, type: 'file' as const })),
    ),
    destroy: vi.fn(),
  } satisfies SandboxSession
}

describe('createSandboxTools', () => {
  const names = (options?: SandboxToolsOptions) =>
    createSandboxTools(minimalSession(), options).map(({ name }) => name)

  it('makes four tools by default, and prefers allow to include', () => {
    expect(names()).toEqual(['exec_command', 'read_file', 'write_file', 'list_files'])
    expect(names({ include: ['read_file'], allow: ['list_files', 'list_files'] })).toEqual(['list_files'])
  })

  it('hides the session on each tool', () => {
    const session = minimalSession()
    for (const tool of createSandboxTools(session)) {
      expect(Reflect.get(tool, SANDBOX_TOOL_METADATA).session).toBe(session)
      expect(Reflect.get({ ...tool }, SANDBOX_TOOL_METADATA)).toBeUndefined()
    }
  })

  it.each([
    [{ include: ['list_ports'] }, 'needs publishedPorts'],
    [{ include: ['start_process'] }, 'needs startProcess'],
    [{ include: ['rm'] }, 'no sandbox tool "rm"'],
    [{ approval: { exec: true } }, 'no sandbox tool "exec"'],
    [{ readFile: { maxBytes: 2 ** 21 } }, 'readFile.maxBytes'],
    [{ exec: { defaultTimeoutMs: 2000, maxTimeoutMs: 1000 } }, 'exec.defaultTimeoutMs'],
  ])('refuses %j at once', (options, message) => {
    expect(() => names(options as SandboxToolsOptions)).toThrow(message)
  })

  it.each<[SandboxToolsOptions, string, JsonValue, string]>([
    [
      { exec: { allowedCommands: ['node'] } },
      'exec_command',
      { command: './node' },
      'Allowed commands: node',
    ],
    [
      { exec: { allowedCommands: ['node'] } },
      'exec_command',
      { command: 'node', env: { PATH: '.' } },
      'PATH may not',
    ],
    [
      { exec: { allowedCommands: ['rm'], blockedCommands: ['rm'] } },
      'exec_command',
      { command: 'rm' },
      'blocked',
    ],
    [{ exec: { blockedCommands: ['rm'] } }, 'exec_command', { command: '/bin/rm' }, 'blocked'],
    [{ exec: { maxTimeoutMs: 100 } }, 'exec_command', { command: 'ls', timeoutMs: 101 }, 'at most 100'],
    [{}, 'exec_command', { command: 'ls', timeoutMs: 300_001 }, 'at most 300000'],
    [{}, 'exec_command', { command: 'ls', cwd: '/work-other' }, 'absolute'],
    [{ writeFile: { maxBytes: 3 } }, 'write_file', { path: 'a', content: 'éé' }, 'has 4 bytes'],
    [{}, 'write_file', { path: '/work/../a', content: '' }, 'leaves the workspace'],
    [{}, 'read_file', { path: 'a', lineCount: 2001 }, 'at most 2000'],
  ])('under %j, %s refuses %j before the provider sees it', async (options, name, args, message) => {
    const session = minimalSession()
    expect(await call(createSandboxTools(session, options), name, args)).toMatch(
      new RegExp(`^ERROR .*${message}`),
    )
    for (const method of [session.exec, session.readFile, session.writeTextFile])
      expect(method).not.toHaveBeenCalled()
  })

  it.each<[SandboxToolsOptions, number | undefined]>([
    [{}, undefined],
    [{ execTimeoutMs: 7 }, 7],
    [{ execTimeoutMs: 7, exec: { defaultTimeoutMs: 8 } }, 8],
    [{ exec: { maxTimeoutMs: 9 } }, 9],
  ])('under %j, gives a command the timeout %s and no undeclared option', async (options, timeoutMs) => {
    const session = minimalSession()
    await call(createSandboxTools(session, options), 'exec_command', {
      command: 'ls',
      cwd: '/work/src',
      user: 'root',
    })
    expect(session.exec).toHaveBeenCalledWith({
      command: 'ls',
      cwd: 'src',
      timeoutMs,
      signal: expect.any(AbortSignal),
      onStdout: expect.any(Function),
      onStderr: expect.any(Function),
    })
  })

  it('pages files and bounds listings for a provider that does not', async () => {
    const tools = createSandboxTools(minimalSession(), { readFile: { maxBytes: 6 } })
    expect(JSON.parse(await call(tools, 'read_file', { path: 'a', startLine: 2 }))).toEqual({
      content: 'two\n',
      startLine: 2,
      endLine: 2,
      nextStartLine: 3,
      truncated: true,
      truncatedBy: 'bytes',
    })
    expect(await call(tools, 'list_files')).toMatch(/\t999\n… and 2 more$/)
  })

  it('asks for approval only where told to', async () => {
    const session = minimalSession()
    const tools = createSandboxTools(session, {
      approval: { exec_command: { when: ({ args }) => args.command === 'rm' } },
    })
    const decide = vi.fn(() => false)
    await caller(tools, 'exec_command', { command: 'ls' }).approvals(decide).send()
    await caller(tools, 'exec_command', { command: 'rm' }).approvals(decide).send()
    expect(decide).toHaveBeenCalledOnce()
    expect(session.exec.mock.calls).toMatchObject([[{ command: 'ls' }]])
  })
})

describeDocker('the tools in a container', () => {
  const session = sharedSession({ network: true, limits: { maxOutputBytes: 100 } }, { ports: [3000] })
  const tools = () =>
    createSandboxTools(session(), {
      include: [
        'exec_command',
        'read_file',
        'write_file',
        'list_files',
        'list_ports',
        'start_process',
        'list_processes',
        'read_process_logs',
        'stop_process',
        'wait_for_port',
      ],
      exec: { blockedCommands: ['rm'] },
    })

  it('write a server, start it, read its logs and stop it', async () => {
    const content = `require('http').createServer((_, response) => response.end('hi')).listen(3000)\nconsole.log('up')\n`
    expect(await call(tools(), 'write_file', { path: 'my app/server.js', content })).toMatch(
      /^Wrote \d+ bytes/,
    )
    expect(await call(tools(), 'list_files', { path: 'my app' })).toBe(
      `file\t${content.length}\t"my app/server.js"`,
    )
    expect(
      JSON.parse(await call(tools(), 'read_file', { path: '/workspace/my app/server.js' })),
    ).toMatchObject({ content, endLine: 2 })

    const started = await call(tools(), 'start_process', {
      command: 'node',
      args: ['server.js'],
      cwd: 'my app',
    })
    const processId = /process id: (\S+)/.exec(started)?.[1] ?? ''
    const mapping = await call(tools(), 'list_ports')
    expect(await call(tools(), 'wait_for_port', { containerPort: 3000 })).toBe(`Ready: ${mapping}`)
    expect(await (await fetch(`http://${mapping.split(' -> ')[1]}`)).text()).toBe('hi')
    await eventually(() => call(tools(), 'read_process_logs', { processId })).toBe('stdout:\nup\n')
    expect(await call(tools(), 'list_processes')).toBe(started)
    expect(await call(tools(), 'stop_process', { processId })).toContain('status: stopped (exit code 143)')
    expect(await call(tools(), 'start_process', { command: 'rm' })).toMatch(/^ERROR .*blocked/)
  })

  it('tell the model how a command ended', async () => {
    const args = ['-c', 'cat; seq 1000 >&2; exit 3']
    expect(await call(tools(), 'exec_command', { command: 'sh', args, input: 'in' })).toMatch(
      /^exit code: 3\nstdout:\nin\nstderr \(truncated: only the start\):\n1\n2\n/,
    )
    expect(await call(tools(), 'exec_command', { command: 'sleep', args: ['987'], timeoutMs: 50 })).toContain(
      '(timed out)',
    )
  })

  it('end the command when the run is cancelled', async () => {
    const cancel = new AbortController()
    const run = caller(tools(), 'exec_command', { command: 'sleep', args: ['987'] })
      .withSignal(cancel.signal)
      .send()
    await eventually(() => running(session(), 'sleep 987')).toHaveLength(1)
    cancel.abort()
    await expect(run).rejects.toThrow()
    await eventually(() => running(session(), 'sleep 987')).toEqual([])
  })
})

describeDocker('exec_command', () => {
  const session = sharedSession({ limits: { timeoutMs: 120_000 } })

  it.each([30_000, 300_000])('gives the start and the end of %i lines', async (count) => {
    const args = ['-c', `seq ${count}; seq ${count} >&2`]
    const told = await call(createSandboxTools(session()), 'exec_command', { command: 'sh', args })
    const whole = Array.from({ length: count }, (_, n) => `${n + 1}\n`).join('')
    const cut = `${whole.slice(0, 32_768)}\n[… ${whole.length - 65_536} bytes left out …]\n${whole.slice(-32_768)}`
    expect(told.length).toBeLessThan(132_000)
    expect(told).toBe(`exit code: 0\nstdout:\n${cut}\nstderr:\n${cut}`)
  })

  it('cuts to maxOutputBytes, between characters', async () => {
    const tools = createSandboxTools(session(), { exec: { maxOutputBytes: 6 } })
    expect(await call(tools, 'exec_command', { command: 'cat', input: 'àéîõü' })).toBe(
      'exit code: 0\nstdout:\nà\n[… 6 bytes left out …]\nü',
    )
  })

  it.each([
    [200_000, 120_000],
    [60_000, 60_000],
  ])('under a maximum of %i, gives a command %i', async (maxTimeoutMs, timeoutMs) => {
    const exec = vi.spyOn(session(), 'exec')
    await call(createSandboxTools(session(), { exec: { maxTimeoutMs } }), 'exec_command', { command: 'ls' })
    expect(exec).toHaveBeenLastCalledWith(expect.objectContaining({ timeoutMs }))
  })
})
