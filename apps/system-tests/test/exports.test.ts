import { execFile } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { AgentBuilder, createKeywordIndex, mcp } from '@greenroom/agent-core'
import { ReplayError, replay, scriptedModel } from '@greenroom/agent-core/testing'
import { loadCases, runEvalSuite, toolUse } from '@greenroom/agent-evals'
import { describe, expect, test, vi } from 'vitest'
import {
  builder,
  calling,
  databases,
  never,
  reaches,
  scratchFolder,
  serve,
  spyTool,
  sqlite,
  until,
} from './harness.ts'

const agentId = 'agent'
const offline = () => {
  throw new Error('The model was called.')
}

/** An agent that looks two orders up, asks a sub-agent and pays, which needs approval. */
function build({
  instructions = 'Be brief.\nBe kind.',
  inner = 'Count.',
  description = 'look',
  script,
} = {}) {
  const look = spyTool('look', {
    description,
    execute: ({ id }) => (id === 2 ? Promise.reject(new Error('Lost')) : { id, city: 'Malmö' }),
  })
  const [count, pay] = [spyTool('count'), spyTool('pay', { approval: true })]
  const helper = new AgentBuilder(
    'helper',
    scriptedModel(script ?? [{ calls: [{ name: 'count' }] }, 'Three']),
  )
  const steps = [
    { reasoning: 'Two orders.', calls: [1, 2].map((id) => ({ name: 'look', args: { id } })) },
    { calls: [{ name: 'helper', args: { prompt: 'How many?' } }, { name: 'pay' }] },
  ]
  const plays = ({ prompt, step, results }) =>
    prompt === 'hello' ? 'Hi' : (steps[step] ?? results.map(({ text }) => text).join(' '))
  const agent = new AgentBuilder(agentId, scriptedModel(script ?? plays))
    .instructions(instructions)
    .tools([look, pay, helper.instructions(inner).tool(count).build().asTool()])
    .build()
  return Object.assign(agent, {
    toolRuns: () => [look, count, pay].flatMap(({ spy }) => spy.mock.calls).length,
  })
}

async function record(options) {
  const agent = build()
  const server = await serve([agent], options)
  const { client } = server
  const { id: sessionId } = await client.createSession({ agentId })
  await client.runAgent({ agentId, sessionId, message: 'hello' })
  const { runId } = await client.runAgent({ agentId, sessionId, message: 'Orders', stream: true })
  await reaches(client, runId, 'paused')
  await expect(client.exportRun({ runId })).rejects.toThrow('while it is paused')
  await client.decideApproval({ approvalId: (await client.listApprovals()).approvals[0].id, approved: true })
  const { output } = await reaches(client, runId, 'completed')
  const exported = async (id = runId) => (await client.exportRun({ runId: id })).json()
  return { ...server, agent, sessionId, runId, output, exported, file: await exported() }
}

describe.each(databases)('on %s', (_, database) => {
  test('another Studio shows an imported run as it was, and forks it with no tool running', async () => {
    const { client: source, runId, file, output } = await record()
    const agent = build()
    const { client } = await serve([agent], { open: database() })
    const [run, again] = [await client.importRun(file), await client.importRun(file)]
    expect(new Set([runId, run.id, again.id]).size).toBe(3)
    const shown = async (studio, id) => {
      const { input, output, usage, observations } = await studio.getTrace({ traceId: id })
      return [
        input,
        output,
        usage,
        observations.map(({ name, input, output, durationMs, kind }) => [
          name,
          durationMs,
          kind === 'pause' || [input, output],
        ]),
      ]
    }
    expect(await shown(client, run.id)).toEqual(await shown(source, runId))
    expect((await client.listRuns({ parentId: run.id })).runs).toMatchObject([{ targetId: 'helper' }])
    expect((await client.forkRun({ runId: run.id })).output).toBe(output)
    expect(agent.toolRuns()).toBe(0)
  })

  test('a kept run is a suite that outlives its session, and runs no tool', async () => {
    const open = database()
    const { client, agent, runId, sessionId, close } = await record({ open })
    await client.keepRun({ runId, expected: 'Other' })
    const { evalId } = await client.keepRun({ runId })
    await client.deleteSession({ sessionId })
    expect((await client.listEvals()).evals).toMatchObject([{ id: evalId, caseCount: 1, keptFor: agentId }])
    const before = agent.toolRuns()
    expect((await client.runEval({ evalId })).result.results).toMatchObject([{ outcome: 'pass' }])
    const path = join(scratchFolder(), 'cases.json')
    writeFileSync(path, await (await fetch(client.url('listKeptCases', { agentId }))).text())
    const suite = { name: 'Kept', target: agent, cases: await loadCases(path), metrics: [toolUse()] }
    expect((await runEvalSuite(suite)).results).toMatchObject([
      { outcome: 'pass', output: { output: suite.cases[0].expected } },
    ])
    expect(agent.toolRuns()).toBe(before)
    await close()

    const changed = build({
      script: ({ results }) => results[0]?.text ?? { calls: [{ name: 'look', args: { id: 3 } }] },
    })
    const next = (await serve([changed], { open })).client
    const [result] = (await next.runEval({ evalId })).result.results
    expect(result).toMatchObject({
      outcome: 'fail',
      output: { output: expect.stringContaining('no recorded result') },
    })
    expect(changed.toolRuns()).toBe(0)
    await next.deleteKeptCase({ agentId, caseId: runId })
    expect((await next.listEvals()).evals).toEqual([])
    await expect(next.runEval({ evalId })).rejects.toThrow('no eval suite')
  })
})

test('a damaged or newer file is refused with the reason, and nothing of it is stored', async () => {
  const { file } = await record()
  const { client, post } = await serve([build()])
  const damaged = (change) => {
    const copy = structuredClone(file)
    change(copy)
    return copy
  }
  const refusals = [
    [{ cases: [] }, 'not an exported run'],
    [{ format: file.format, version: 2 }, 'newer release'],
    [damaged(({ events }) => events.pop()), 'stops before the end'],
    [damaged(({ events }) => events.splice(3, 1)), 'missing or out of order'],
    [damaged(({ history }) => history.pop()), 'a message is missing'],
    [damaged(({ events }) => delete events[2].usage), 'events[2].usage is required'],
    [damaged(({ events }) => Object.assign(events[4], { runId: 'other' })), 'has not started'],
    [{ ...file, setups: {} }, 'which is missing'],
    [JSON.parse(JSON.stringify(file).replaceAll('Malmö', 'Lund')), 'checksum'],
  ]
  for (const [body, reason] of refusals) {
    const response = await post('/runs/import', body)
    expect([response.status, (await response.json()).error.message]).toEqual([
      400,
      expect.stringContaining(reason),
    ])
  }
  expect((await client.listRuns()).runs).toEqual([])
})

test("an edited file cannot change the instructions that other runs' traces show", async () => {
  const { client, file, runId } = await record()
  const { checksum, ...edited } = JSON.parse(JSON.stringify(file).replaceAll('Be kind.', 'Be rude.'))
  const instructionsOf = async (traceId) => (await client.getTrace({ traceId })).input.instructions
  expect(await instructionsOf((await client.importRun(edited)).id)).toContain('Be rude.')
  expect(await instructionsOf(runId)).toContain('Be kind.')
})

test('the command exports a run, and imports it as an editor saved it', async () => {
  const { client, baseUrl, runId, output } = await record({ open: sqlite() })
  const cwd = scratchFolder()
  const bin = fileURLToPath(new URL('../../../packages/studio/bin/greenroom.js', import.meta.url))
  const greenroom = async (...args) =>
    (await promisify(execFile)(process.execPath, [bin, ...args, '--url', baseUrl], { cwd })).stdout.trim()
  const path = join(cwd, await greenroom('export', runId))
  const text = readFileSync(path, 'utf8')
  writeFileSync(path, `\ufeff${text.replaceAll('\n', '\r\n').normalize('NFD')}`, 'utf16le')
  expect(await client.getRun({ runId: await greenroom('import', path) })).toMatchObject({
    output: output.normalize('NFD'),
  })
  expect(await replay(path, build({ script: offline }))).toEqual({ output: output.normalize('NFD') })
  writeFileSync(path, text.slice(0, 900))
  await expect(greenroom('import', path)).rejects.toThrow('it is not valid JSON')
})

test('a replay calls no model and no tool, and fails with a diff where a request changed', async () => {
  const { client, file, output, runId, exported } = await record()
  const agent = build({ script: offline })
  expect(await replay(file, agent)).toEqual({ output })
  expect(agent.toolRuns()).toBe(0)

  const failure = (changes, options) =>
    replay(file, build({ ...changes, script: offline }), options).catch((error) => error)
  const error = await failure({ instructions: 'Be brief.\nBe rude.' })
  expect(error).toBeInstanceOf(ReplayError)
  expect(error.message).toContain('Model call 1 of "agent" has changed in: instructions.')
  expect(error.message).toMatch(/\+.*Be rude\..*\n.*-.*Be kind\./)
  expect((await failure({ description: 'Finds' })).actual).toMatchObject({
    tools: { look: { description: 'Finds' } },
  })
  expect((await failure({ inner: 'Add.' })).message).toContain('Model call 1 of "helper"')
  expect(await failure({ instructions: 'Other' }, { ignore: ['instructions'] })).toEqual({ output })

  const fork = await exported((await client.forkRun({ runId, turn: 3, instructions: 'Fixed' })).runId)
  expect(await replay(fork, build({ instructions: 'Fixed', script: offline }))).toEqual({ output })
  await expect(replay(fork, agent)).rejects.toThrow('Model call 3')
  const [child] = (await client.listRuns({ parentId: runId })).runs
  expect(await replay(await exported(child.id), agent.findTool('helper').agent)).toEqual({ output: 'Three' })
})

test('a run that failed replays as far as it went', async () => {
  const agent = build({
    script: [{ calls: [{ name: 'look', args: { id: 1 } }] }, { text: 'Hal', error: new Error('Down') }],
  })
  const { client } = await serve([agent])
  const { runId } = await client.runAgent({ agentId, message: 'Go', stream: true })
  await reaches(client, runId, 'failed')
  const file = await (await client.exportRun({ runId })).json()
  expect(await replay(file, build({ script: offline }))).toEqual({ output: '' })
  expect(await client.importRun(file)).toMatchObject({ status: 'failed', error: { message: 'Down' } })
  await expect(client.keepRun({ runId })).rejects.toThrow('has no answer')
})

test.each(['helper', 'slow'])('a replay ends where a run was interrupted during %s', async (name) => {
  const make = (inner, execute) =>
    builder(calling({ name, args: { prompt: 'Go' } }, { name: 'later' }))
      .tools([builder(inner, 'helper').build().asTool(), spyTool('slow', { execute }), spyTool('later')])
      .toolConcurrency(1)
      .build()
  const open = sqlite()
  const hang = vi.fn(never)
  const first = await serve([make(hang, hang)], { open, drainMs: 0 })
  const { runId } = await first.client.runAgent({ agentId, message: 'Go', stream: true })
  await until(() => hang.mock.calls.length)
  await first.close()
  const { client } = await serve([], { open })
  await reaches(client, runId, 'interrupted')
  const live = vi.fn(offline)
  const ended = await replay(await (await client.exportRun({ runId })).json(), make(live, live)).catch(
    (error) => error,
  )
  expect(live).not.toHaveBeenCalled()
  expect(ended).toEqual({ output: '' })
})

test('a replay takes memory, retrieval and the tools of an MCP server from the file', async () => {
  const store = {
    load: vi.fn(async () => [{ role: 'user', content: [{ type: 'text', text: 'Recalled' }] }]),
    append() {},
    clear() {},
  }
  const index = createKeywordIndex([{ id: 'doc', text: 'zebra facts' }])
  const search = vi.spyOn(index, 'search')
  const reaching = (script, server) =>
    new AgentBuilder(agentId, scriptedModel(script))
      .memory(store)
      .dynamicContext(index)
      .mcp([mcp.stdio({ name: 'files', ...server })])
      .build()
  const fixture = fileURLToPath(
    new URL('../../../packages/agent-core/test/fixtures/mcp-server.mjs', import.meta.url),
  )
  const script = ({ results }) => results[0]?.text ?? { calls: [{ name: 'whoami' }] }
  const { client } = await serve([reaching(script, { command: process.execPath, args: [fixture, 'stdio'] })])
  const { id: sessionId } = await client.createSession({ agentId })
  const { runId, output } = await client.runAgent({ agentId, sessionId, message: 'zebra' })
  expect(output).toBe('fixture whoami')
  const file = await (await client.exportRun({ runId })).json()
  expect(await replay(file, reaching(offline, { command: 'no-such-command' }))).toEqual({ output })
  expect([store.load.mock.calls.length, search.mock.calls.length]).toEqual([1, 1])
})
