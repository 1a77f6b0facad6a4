import { AgentBuilder, createTool } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { defineEvalSuite, exactMatch } from '@greenroom/agent-evals'
import { createStudioClient } from '@greenroom/studio-client'
import { createSqliteStores } from '@greenroom/studio-stores'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { expect, onTestFinished, test } from 'vitest'
import { z } from 'zod'
import { Studio } from '../../src/index.ts'
import { assistant, bin, project } from './harness.ts'

const { promise: held, resolve: release } = Promise.withResolvers<void>()
const tool = (name: string, execute: () => unknown, gated = false) =>
  createTool({ name, description: name, input: z.object({}), approval: { when: () => gated }, execute })
const tools = [
  tool('pay', () => 'paid', true),
  tool('read', () => 'x'.repeat(30_000)),
  tool('wait', () => held.then(() => 'waited')),
]

// Calls the tools that the prompt names, and then says what the first answered.
const model = scriptedModel(
  ({ prompt, results }) => results[0]?.text ?? { calls: prompt.split(' ').map((name) => ({ name })) },
)
const suite = defineEvalSuite({
  name: 'even',
  target: (input: number) => input % 2,
  cases: Array.from({ length: 100 }, (_, input) => ({ id: `n${input}`, input, expected: 0 })),
  metrics: [exactMatch()],
})

test('an assistant lists, runs, reads and tests, and leaves approvals to a person', async () => {
  const stores = createSqliteStores({ path: ':memory:' })
  const agent = new AgentBuilder('shop', model).tools(tools).build()
  const studio = new Studio([agent], { stores, evals: [suite], auth: { token: 'secret' } })
  onTestFinished(() => studio.close())
  const { url } = await studio.start({ port: 0, log: false, handleSignals: false })
  const { client, text } = await assistant(project(), '--url', url, '--token', 'secret')
  const call = async (name: string, input = {}) => JSON.parse(await text(name, input))
  const run = (message: string, more = {}) => call('run_agent', { agentId: 'shop', message, ...more })

  const names = (await client.listTools()).tools.map(({ name }) => name)
  expect(names).toEqual([
    'list_agents',
    'run_agent',
    'run_eval',
    'get_run',
    'list_runs',
    'read_trace',
    'studio',
  ])
  expect(await call('list_agents')).toMatchObject({
    agents: [{ id: 'shop' }],
    evals: [{ id: 'even', caseCount: 100 }],
  })
  await expect(run('pay', { agentId: 'nobody' })).rejects.toThrow('There is no agent "nobody".')

  const paused = await run('pay')
  expect(paused).toMatchObject({ status: 'paused', waitingFor: [{ approval: 'pay' }] })
  expect(paused.next).toMatch(/cannot decide approvals.*\/inbox/)
  expect((await call('list_runs', { status: 'paused' })).runs).toMatchObject([{ runId: paused.runId }])
  const person = createStudioClient({ baseUrl: url, token: 'secret' })
  for (const { id } of (await person.listApprovals()).approvals)
    await person.decideApproval({ approvalId: id, approved: true })
  expect(await call('get_run', { runId: paused.runId })).toMatchObject({
    status: 'completed',
    output: 'paid',
  })

  const going = await run('wait', { waitSeconds: 0, sessionId: paused.sessionId })
  expect(going).toMatchObject({ status: 'running', sessionId: paused.sessionId })
  const waiting = call('get_run', { runId: going.runId })
  release()
  expect(await waiting).toMatchObject({ status: 'completed', output: 'waited' })

  const large = await run(Array(60).fill('read').join(' '))
  expect(large.output).toMatch(/^x{8000}… \[\d+ more characters]$/)
  const spans = []
  let pages = 0
  for (let offset = 0; offset !== undefined; pages++) {
    const page = await call('read_trace', { id: large.runId, offset })
    spans.push(...page.spans)
    offset = page.nextOffset
  }
  expect(pages).toBeGreaterThan(1)
  const reads = spans.filter(({ kind }) => kind === 'tool')
  expect(new Set(reads.map(({ spanId }) => spanId)).size).toBe(60)
  const span = await text('read_trace', { id: large.traceId, spanId: reads[0].spanId })
  expect(span).toMatch(/xxx\n… \[\d+ more characters; nextOffset is 24000]$/)

  const scores = await call('run_eval', { evalId: 'even' })
  expect(scores).toMatchObject({ status: 'completed', cases: { total: 100, passed: 50, failed: 50 } })
  expect(scores.firstProblems).toHaveLength(10)
  expect(scores.firstProblems[0]).toMatchObject({ id: 'n1', outcome: 'fail' })
  expect((await call('read_trace', { id: scores.firstProblems[0].traceId })).status).toBe('completed')

  await studio.close()
  await expect(call('list_agents')).rejects.toThrow(`Nothing answers at ${url}`)
})

test.each([
  ['legacy', '2025-11-25'],
  ['auto', '2026-07-28'],
] as const)('an assistant that negotiates in %s mode is served revision %s', async (mode, revision) => {
  const stores = createSqliteStores({ path: ':memory:' })
  const studio = new Studio([new AgentBuilder('shop', model).build()], { stores })
  onTestFinished(() => studio.close())
  const { url } = await studio.start({ port: 0, log: false, handleSignals: false })
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode } })
  const args = [bin, 'mcp', '--url', url]
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: project() }))
  onTestFinished(() => client.close())
  expect(client.getNegotiatedProtocolVersion()).toBe(revision)
  expect(client.getInstructions()).toContain('Start with list_agents')
  expect(await client.callTool({ name: 'list_agents', arguments: {} })).toMatchObject({
    content: [{ text: expect.stringContaining('"shop"') }],
  })
})
