import { fileURLToPath } from 'node:url'
import { AgentBuilder, createToolIndex, mcp } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { builder, calling, serve, tool } from './harness.ts'

const script = fileURLToPath(new URL('../../../agent-core/test/fixtures/mcp-server.mjs', import.meta.url))
const server = (options = {}) =>
  mcp.stdio({ name: 'local', command: process.execPath, args: [script, 'stdio', 'local', 'pay'], ...options })

describe('an agent', () => {
  test('is summarised under its wrapper, with nothing secret of its model', async () => {
    const agent = new AgentBuilder('inner', { ...scriptedModel('hi'), apiKey: 'sk-secret' })
      .instructions('Be brief.')
      .context('Open at nine.')
      .temperature(0)
      .providerOptions({ gateway: { key: 'sk-secret' } })
      .tools([
        tool('zip'),
        tool('pay', { approval: { when: () => true, reason: 'Money', rejectMessage: () => 'No' } }),
      ])
      .dynamicTools(createToolIndex([tool('add')]))
      .build()
    const { api } = await serve([{ id: 'outer', agent, name: 'Outer', metadata: { team: 'a' } }])
    const runtime = await api.getAgentRuntime({ agentId: 'outer' })
    expect(runtime).toMatchObject({
      name: 'Outer',
      metadata: { team: 'a' },
      instructions: 'Be brief.',
      model: { provider: 'scripted', modelId: 'scripted' },
      settings: { temperature: 0 },
      toolCount: 3,
      staticToolCount: 2,
      dynamicToolCount: 1,
      approvalToolCount: 1,
      staticContextCount: 1,
      hasMemory: false,
    })
    expect((await api.getAgent({ agentId: 'outer' })).metadata).toMatchObject({
      team: 'a',
      dynamicToolCount: 1,
    })
    expect(JSON.stringify(runtime)).not.toContain('sk-secret')
    const { tools } = await api.listAgentTools({ agentId: 'outer' })
    expect(tools.map(({ name, source }) => `${name} ${source}`)).toEqual([
      'pay static',
      'zip static',
      'add dynamic',
    ])
    expect(tools[0].approval).toEqual({ required: true, conditional: true, reason: 'Money' })
  })

  test('that is unknown is not found, and what nobody has is off with a reason', async () => {
    const { api, statusOf } = await serve([builder('agent').build()])
    for (const page of ['runtime', 'tools', 'mcps'])
      expect(await statusOf(`/agents/nobody/${page}`)).toBe(404)
    const { tools, mcps, knowledge } = (await api.getStatus()).capabilities
    expect([tools, mcps, knowledge]).toEqual(
      Array(3).fill({ enabled: false, reason: expect.stringContaining('No agent') }),
    )
  })
})

describe('a gated tool', () => {
  const paths = {
    static: (agent, pay) => agent.tool(pay),
    dynamic: (agent, pay) => agent.dynamicTools(createToolIndex([pay])),
    MCP: (agent) => agent.mcp(server({ approval: true })),
    'renamed MCP': (_, pay) =>
      builder('agent', calling('local_pay'))
        .tool(pay)
        .mcp(server({ approval: true })),
    'sub-agent': (_, pay) =>
      builder(
        'agent',
        ({ results }) => results[0]?.text ?? { calls: [{ name: 'sub', args: { prompt: 'pay' } }] },
      ).tool(
        builder('sub', calling('pay'))
          .dynamicTools(createToolIndex([pay]))
          .build()
          .asTool(),
      ),
  }

  test.each(Object.keys(paths))('waits for a person when it is %s, also across a restart', async (path) => {
    const execute = vi.fn(() => 'local pay')
    const studio = await serve(() => [
      paths[path](builder('agent', calling('pay')), tool('pay', { approval: true, execute })).build(),
    ])
    const [rejected, approved] = [
      await studio.launch({ agentId: 'agent', message: 'pay' }),
      await studio.launch({ agentId: 'agent', message: 'pay' }),
    ]
    const approvals = [await studio.asked(rejected), await studio.asked(approved)]
    await studio.restart()
    const { api } = studio
    await api.decideApproval({ approvalId: approvals[0].id, approved: false })
    await studio.until(rejected, 'completed')
    expect((await api.getRun({ runId: rejected })).output).toBe('The call was rejected.')
    expect(execute).not.toHaveBeenCalled()
    await expect(
      api.decideApproval({ approvalId: approvals[1].id, approved: true, args: 7 }),
    ).rejects.toMatchObject({ code: 'bad_request' })
    await api.decideApproval({ approvalId: approvals[1].id, approved: true })
    await studio.until(approved, 'completed')
    expect((await api.getRun({ runId: approved })).output).toBe('local pay')
  })

  test("runs at once for a direct caller, but a sub-agent's own gate still holds", async () => {
    const pay = tool('pay', { approval: true })
    const sub = builder('sub', calling('pay')).name('Sub').tool(pay).build()
    const { api } = await serve([builder('agent').tools([pay, sub.asTool()]).build()])
    expect((await api.runTool({ agentId: 'agent', toolName: 'pay' })).result).toBe('pay ran')
    const answer = api.runTool({ agentId: 'agent', toolName: 'sub', args: { prompt: 'go' } })
    const approval = await vi.waitUntil(
      async () => (await api.listApprovals({ status: 'pending' })).approvals[0],
      15_000,
    )
    await api.decideApproval({ approvalId: approval.id, approved: true })
    const { result, events } = await answer
    expect(result).toBe('pay ran')
    expect(events.at(-1)).toMatchObject({ agentId: 'sub', agentName: 'Sub', event: { type: 'final' } })
  })
})

describe('a direct run', () => {
  const echo = tool('echo', {
    input: z.object({ n: z.number(), unit: z.string().default('kg') }),
    execute: (args, { context, userId }) => ({ args, context, userId }),
  })

  test('gives JSON, passes on its context, and leaves a run and a trace', async () => {
    const { api } = await serve([
      builder('agent')
        .dynamicTools(createToolIndex([echo]))
        .build(),
    ])
    const context = { userId: 'ann' }
    const result = { args: { n: 0, unit: 'kg' }, context, userId: 'ann' }
    const response = await api.runTool({ agentId: 'agent', toolName: 'echo', args: { n: 0 }, context })
    expect(response).toMatchObject({ status: 'success', result, events: [] })
    expect(await api.getRun(response)).toMatchObject({
      kind: 'tool',
      name: 'echo',
      status: 'completed',
      output: result,
    })
    expect((await api.getTrace({ traceId: response.traceId })).observations).toMatchObject([
      { kind: 'tool', name: 'echo', status: 'success', input: { n: 0 }, output: result },
    ])
  })

  test.each([
    ['throws', { execute: () => Promise.reject(new Error('No stock')) }, 'No stock'],
    ['returns what is not JSON', { execute: () => 1n }, 'not JSON'],
    ['hangs', { execute: () => new Promise(() => {}), timeoutMs: 10 }, 'did not finish'],
  ])('of a tool that %s answers with the error', async (_, options, message) => {
    const { api } = await serve([builder('agent').tool(tool('t', options)).build()])
    const { status, error, traceId } = await api.runTool({ agentId: 'agent', toolName: 't' })
    expect([status, error.message]).toEqual(['error', expect.stringContaining(message)])
    expect((await api.getTrace({ traceId })).observations).toMatchObject([{ status: 'error' }])
  })

  test.each([undefined, null, 0, false, ''])('keeps the result %j', async (value) => {
    const { api } = await serve([
      builder('agent')
        .tool(tool('t', { execute: () => value }))
        .build(),
    ])
    expect(await api.runTool({ agentId: 'agent', toolName: 't' })).toMatchObject({
      status: 'success',
      result: value ?? null,
    })
  })

  test('that is refused stores nothing', async () => {
    const { api } = await serve([builder('agent').tool(echo).build()])
    await expect(api.runTool({ agentId: 'agent', toolName: 'echo', args: { n: '1' } })).rejects.toMatchObject(
      { code: 'bad_request', message: expect.stringContaining('n: ') },
    )
    await expect(api.runTool({ agentId: 'agent', toolName: 'other' })).rejects.toMatchObject({
      code: 'not_found',
    })
    expect((await api.listRuns()).runs).toEqual([])
  })

  test('that was interrupted is never run again', async () => {
    const execute = vi.fn(() => new Promise(() => {}))
    const studio = await serve([builder('agent').tool(tool('t', { execute })).build()])
    const answer = studio.api.runTool({ agentId: 'agent', toolName: 't' }).catch((error) => error)
    await vi.waitUntil(() => execute.mock.calls.length, 15_000)
    await studio.restart()
    const { runId } = (await answer).details
    await expect(studio.api.resumeRun({ runId })).rejects.toMatchObject({
      code: 'conflict',
      message: expect.stringContaining('outcome is unknown'),
    })
    expect(execute).toHaveBeenCalledOnce()
  })
})

test('MCP servers are listed with their state, reconnected, and ended with Studio', async () => {
  const dead = mcp.stdio({ name: 'dead', command: 'no-such-mcp-command', env: { TOKEN: 'sk-secret' } })
  const { api, close } = await serve([builder('agent').tool(tool('own')).mcp([server(), dead]).build()])
  const pid = async () => Number((await api.runTool({ agentId: 'agent', toolName: 'pid' })).result)
  const first = await pid()
  const summary = await api.listAgentMcps({ agentId: 'agent' })
  expect(summary.servers).toMatchObject([
    { name: 'dead', status: 'unavailable', error: expect.stringContaining('ENOENT'), toolCount: 0 },
    { name: 'local', status: 'connected', transport: 'stdio', toolCount: 7 },
  ])
  expect(JSON.stringify(summary)).not.toContain('sk-secret')
  const { tools } = await api.listAgentTools({ agentId: 'agent' })
  expect(tools.filter(({ mcpServerName }) => mcpServerName !== 'local')).toMatchObject([{ name: 'own' }])

  await api.reconnectMcp({ agentId: 'agent', serverName: 'local' })
  const second = await pid()
  expect(second).not.toBe(first)
  await close()
  for (const ended of [first, second]) expect(() => process.kill(ended, 0)).toThrow('ESRCH')
})

test('the tools and MCP servers of every agent come in one answer each', async () => {
  const { api } = await serve([
    new AgentBuilder('plain', scriptedModel('hi')).tool(tool('zip')).build(),
    new AgentBuilder('linked', scriptedModel('hi')).mcp([server()]).build(),
  ])
  const { tools } = await api.listTools()
  expect(tools[0]).toMatchObject({ agentId: 'plain', name: 'zip' })
  expect(tools.slice(1)).toEqual((await api.listAgentTools({ agentId: 'linked' })).tools)
  expect((await api.listMcps()).servers).toMatchObject([{ agentId: 'linked', name: 'local' }])
})
