import { AgentBuilder } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import {
  CODING_RESULT_SIGNAL,
  defineAgent,
  defineStep,
  pauseUntilSignal,
  terminate,
} from '@greenroom/agent-steps'
import { createSandboxTools, DockerSandbox } from '@greenroom/sandbox-docker'
import { Studio } from '@greenroom/studio'
import { createStudioClient } from '@greenroom/studio-client'
import { expect, onTestFinished, test } from 'vitest'
import { BUSYBOX, describeDocker, docker, openSession } from '../../../packages/sandbox-docker/test/engine.ts'
import { calling, reaches, sqlite } from './harness.ts'

describeDocker('a Studio with the node preset', () => {
  test('runs code, shows the workspace, and destroys it on shutdown', async () => {
    // The test image has node, and stands in for the preset's, which cannot be pulled.
    await docker.getImage(BUSYBOX).tag({ repo: 'node', tag: '22-bookworm' })
    onTestFinished(async () => void (await docker.getImage('node:22-bookworm').remove()))

    const sandbox = DockerSandbox.node({
      network: true,
      limits: { timeoutMs: 30_000, maxOutputBytes: 128_000, maxFileBytes: 1024 * 1024, maxProcesses: 4 },
    })
    const files = { 'README.md': '# Workspace', 'server.js': 'console.log("ready")' }
    const session = await sandbox.createSession({ ports: [3000], manifest: { files } })
    const tools = createSandboxTools(session, {
      include: [
        'exec_command',
        'read_file',
        'write_file',
        'list_files',
        'list_ports',
        'list_processes',
        'read_process_logs',
      ],
      exec: { allowedCommands: ['node'], maxTimeoutMs: 30_000 },
      readFile: { maxBytes: 128_000 },
      writeFile: { maxBytes: 128_000 },
      process: { maxLogBytes: 64_000 },
    })
    const model = scriptedModel(
      calling({ name: 'exec_command', args: { command: 'node', args: ['server.js'] } }),
    )
    const studio = new Studio([new AgentBuilder('builder', model).tools(tools).build()], {
      stores: sqlite()(),
    })
    const serving = studio.serve({
      hostname: '127.0.0.1',
      port: 0,
      log: false,
      onShutdown: () => session.destroy(),
    })
    onTestFinished(() => studio.close().then(() => serving))
    await expect.poll(() => studio.url).toBeTruthy()

    const client = createStudioClient({ baseUrl: studio.url })
    expect((await client.runAgent({ agentId: 'builder', message: 'Go' })).output).toContain('ready')
    const [{ ref: sandboxRef }] = (await client.listSandboxes()).sandboxes
    expect(await (await client.readSandboxFile({ sandboxRef, path: 'README.md' })).text()).toBe('# Workspace')
    expect((await client.listSandboxPorts({ sandboxRef })).ports).toMatchObject([
      { containerPort: 3000, host: '127.0.0.1' },
    ])
    await studio.close()
    await serving
    await expect(session.listFiles()).rejects.toMatchObject({ name: 'SandboxSessionDestroyedError' })
  })
})

describeDocker('a coding job of a step agent', () => {
  test('works in a real sandbox, and resumes the run with its result', async () => {
    const session = await openSession()
    const model = scriptedModel([
      { calls: [{ name: 'write_file', args: { path: 'fix.txt', content: 'Fixed' } }] },
      'Done',
    ])
    const coder = new AgentBuilder('coder', model).tools(createSandboxTools(session)).build()
    const code = defineStep({
      name: 'code',
      next: ['review'],
      pause: { signal: CODING_RESULT_SIGNAL, resumeStep: 'review' },
      run: async (_, ctx) =>
        pauseUntilSignal(ctx.studio.models.coding.launch({ task: 'Fix it' }), { resumeStep: 'review' }),
    })
    const review = defineStep({ name: 'review', terminal: true, run: async (result) => terminate(result) })
    const flow = defineAgent({ name: 'flow', entry: 'code', steps: { code, review } })
    const studio = await new Studio([flow, coder], {
      stores: sqlite()(),
      steps: { codingAgent: 'coder' },
    }).start({ port: 0, log: false, handleSignals: false })
    onTestFinished(() => studio.close())

    const client = createStudioClient({ baseUrl: studio.url })
    const { runId } = await client.startStepRun({ name: 'flow' })
    expect((await reaches(client, runId, 'completed')).output).toMatchObject({
      status: 'completed',
      summary: 'Done',
      executionEnvironment: { type: 'docker', id: session.id },
    })
    expect(await session.readTextFile('fix.txt')).toBe('Fixed')
  })
})
