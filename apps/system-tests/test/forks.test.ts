import { createKeywordIndex } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { textOf } from '@greenroom/studio-types'
import { describe, expect, test, vi } from 'vitest'
import { builder, collect, databases, never, reaches, serve, spyTool, until } from './harness.ts'

const agentId = 'agent'

/** Looks up the first word of the prompt and then what that gave. Its answer shows all that it was told. */
function twoLookups({ prompt, results, messages }) {
  if (prompt === 'hello') return `Hi after ${messages.length}`
  const [id, swapped] = [results[0]?.text ?? prompt.split(' ')[0], prompt.includes('swapped')]
  if (results.length < 2) return { calls: [{ name: 'look', args: swapped ? { b: 1, id } : { id, b: 1 } }] }
  return `${messages[0].text}: ${results.map(({ text }) => text).join('|')}`
}

async function setUp(options = {}, configure = (agent) => agent) {
  const look = spyTool('look', { execute: ({ id }) => `${id}!` })
  const model = vi.fn(twoLookups)
  const agent = configure(builder(model).instructions('Plain').tool(look)).build()
  const server = await serve([agent], options)
  const { id: sessionId } = await server.client.createSession({ agentId })
  const say = (message, id = sessionId) => server.client.runAgent({ agentId, sessionId: id, message })
  const sessionOf = async ({ runId }) =>
    server.client.getSession({ sessionId: (await server.client.getRun({ runId })).sessionId })
  const forget = () => [model, look.spy].map((spy) => spy.mockClear())
  return { ...server, agent, look, model, sessionId, say, sessionOf, forget }
}

const marks = ({ transcript }) =>
  transcript.flatMap(({ kind, reused, edited }) =>
    kind === 'tool' ? (reused && 'reused') || (edited && 'edited') || 'ran' : [],
  )

async function pendingApproval(client, runId) {
  await reaches(client, runId, 'paused')
  return (await client.listApprovals({ status: 'pending' })).approvals[0]
}

const providers = (script) => ({
  providers: [
    {
      id: 'test',
      createCompletionModel: (modelId) => scriptedModel(script, { modelId }),
      models: [{ id: 'other' }],
    },
  ],
})

describe.each(databases)('on %s', (_, database) => {
  test('a fork at a later turn calls the model only from there, and outlives its parent', async () => {
    const { client, say, model, look, sessionId, sessionOf, forget } = await setUp({ open: database() })
    await say('hello')
    const { runId } = await say('x')
    await say('hello')
    const parent = await client.getSession({ sessionId })
    forget()

    const forked = await client.forkRun({ runId, turn: 2, instructions: 'Kind' })
    expect(forked.output).toBe('Kind: x!|x!!')
    expect([model.mock.calls.length, look.spy.mock.calls.length]).toEqual([2, 0])
    expect(await client.getSession({ sessionId })).toEqual(parent)
    const session = await sessionOf(forked)
    expect(session.fork).toMatchObject({ runId, sessionId, turn: 2, changes: ['instructions'] })
    expect(marks(session)).toEqual(['reused', 'reused'])
    expect(session.transcript[0].runId).toBe(parent.transcript[0].runId)
    const trace = await client.getTrace(forked.trace)
    expect(trace.observations.map(({ metadata }) => metadata.reused === true)).toEqual([
      true,
      true,
      false,
      true,
      false,
    ])
    expect(trace.observations[0].usage.totalTokens).toBe(0)
    expect((await client.listBranches({ sessionId })).sessions.map(({ id }) => id)).toEqual([
      sessionId,
      session.id,
    ])

    await client.deleteSession({ sessionId })
    const orphan = await sessionOf(forked)
    expect(orphan.messages).toEqual(session.messages)
    expect(orphan.transcript.map(({ text }) => text)).toEqual(session.transcript.map(({ text }) => text))
    expect(await client.getTrace(forked.trace)).toEqual(trace)
    expect((await say('hello', session.id)).output).toBe('Hi after 10')
    expect((await say('y', session.id)).output).toBe('Kind: y!|y!!')
    expect((await client.forkRun({ runId: forked.runId })).output).toBe('Kind: x!|x!!')
  })

  test('a new call waits for approval, and the fork keeps its changes across a restart', async () => {
    const open = database()
    const models = providers((request) =>
      request.results.length < 2 ? twoLookups(request) : `Other ${twoLookups(request)}`,
    )
    const { client, agent, say, look, close, sessionId, forget } = await setUp({ open, models })
    const source = await say('x')
    forget()
    const callId = source.messages[1].content[0].id
    const changes = { toolResult: { callId, result: 'z' }, instructions: 'Kind', model: 'test:other' }
    const controller = new AbortController()
    const { runId } = await client.forkRun({ runId: source.runId, ...changes, stream: true }, controller)
    const approval = await pendingApproval(client, runId)
    expect(approval).toMatchObject({
      args: '{"id":"z","b":1}',
      reason: expect.stringContaining('Run it live?'),
    })
    expect(look.spy).not.toHaveBeenCalled()
    await client.deleteSession({ sessionId })
    controller.abort()
    await close()

    const next = (await serve([agent], { open, models })).client
    await next.decideApproval({ approvalId: approval.id, approved: true })
    const run = await reaches(next, runId, 'completed')
    expect(run.output).toBe('Other Kind: z|z!')
    expect(marks(await next.getSession({ sessionId: run.sessionId }))).toEqual(['edited', 'ran'])
    expect((await next.runAgent({ agentId, sessionId: run.sessionId, message: 'y' })).output).toBe(
      'Other Kind: y!|y!!',
    )
  })
})

test('an edited prompt reuses calls whose keys differ only in order, and runs others when told to', async () => {
  const { client, look, sessionOf, forget } = await setUp()
  const history = [{ role: 'user', content: [{ type: 'text', text: 'Earlier' }] }]
  const { runId } = await client.runAgent({ agentId, message: 'x', history })
  forget()
  const events = await collect(client.forkRun({ runId, message: 'x swapped', stream: true }))
  expect(events.filter(({ type }) => type === 'tool_result')).toMatchObject([
    { reused: true },
    { reused: true },
  ])
  expect((await sessionOf(events.at(-1))).messages.slice(0, 2).map(textOf)).toEqual(['Earlier', 'x swapped'])

  const other = await client.forkRun({ runId, message: 'hello' })
  expect(marks(await sessionOf(await client.forkRun({ runId: other.runId, message: 'x' })))).toEqual([
    'reused',
    'reused',
  ])
  expect(look.spy).not.toHaveBeenCalled()
  expect((await client.forkRun({ runId, message: 'y', tools: 'live' })).output).toBe('Plain: y!|y!!')
  expect(marks(await sessionOf(await client.forkRun({ runId, tools: 'live', reuse: false })))).toEqual([
    'ran',
    'ran',
  ])
})

test('a repeated call gets its results in order, and a failure is reused as one', async () => {
  const answers = ['waiting', new Error('Down'), 'done']
  const poll = spyTool('poll', {
    execute: () => (answers[0] instanceof Error ? Promise.reject(answers.shift()) : answers.shift()),
  })
  const script = ({ results }) =>
    results.length < 3 ? { calls: [{ name: 'poll', id: 'same' }] } : JSON.stringify(results)
  const { client } = await serve([builder(script).tool(poll).build()])
  const { runId, output } = await client.runAgent({ agentId, message: 'Go' })
  for (const turn of [1, 2, 3, 4]) expect((await client.forkRun({ runId, turn })).output).toBe(output)
  expect(poll.spy).toHaveBeenCalledTimes(3)
  const toolResult = { callId: 'same', result: 'edited' }
  await expect(client.forkRun({ runId, toolResult })).rejects.toThrow('Give the turn')
  expect((await client.forkRun({ runId, toolResult, turn: 2 })).output).toMatch(/waiting.*edited.*done/)
})

test('a rejected call is asked about again, and a waiting one can be given a result', async () => {
  const pay = spyTool('pay', { approval: true })
  const script = ({ results }) => results[0]?.text ?? { calls: [{ name: 'pay', id: 'pay' }] }
  const { client } = await serve([builder(script).tool(pay).build()])
  const { runId } = await client.runAgent({ agentId, message: 'Go', stream: true })
  const { id: approvalId } = await pendingApproval(client, runId)
  expect((await client.forkRun({ runId, toolResult: { callId: 'pay', result: 'Paid' } })).output).toBe('Paid')
  await client.decideApproval({ approvalId, approved: false })
  await reaches(client, runId, 'completed')
  await pendingApproval(client, (await client.forkRun({ runId, tools: 'live', stream: true })).runId)
  expect(pay.spy).not.toHaveBeenCalled()
})

test('a sub-agent that is asked something new runs, and its own calls are reused or wait', async () => {
  const look = spyTool('look', { execute: ({ id }) => `${id}!` })
  const helper = builder(twoLookups, 'helper').instructions('Helper').tool(look).build()
  const script = ({ prompt, results }) =>
    results[0]?.text ?? { calls: [{ name: 'helper', args: { prompt } }] }
  const { client } = await serve([builder(script).tool(helper.asTool()).build()])
  const { runId } = await client.runAgent({ agentId, message: 'x' })
  expect((await client.forkRun({ runId, message: 'x again' })).output).toBe('Helper: x!|x!!')
  const waiting = await client.forkRun({ runId, message: 'y', stream: true })
  expect(await pendingApproval(client, waiting.runId)).toMatchObject({ toolName: 'look' })
  expect(look.spy).toHaveBeenCalledTimes(2)
})

test('an interrupted fork resumes with its instructions and its recorded results', async () => {
  const open = databases[0][1]()
  const { client, agent, say, model, look, close, forget } = await setUp({ open })
  const source = await say('x')
  forget()
  model.mockImplementationOnce(never)
  const controller = new AbortController()
  const { runId } = await client.forkRun(
    { runId: source.runId, turn: 2, instructions: 'Kind', stream: true },
    controller,
  )
  await until(() => model.mock.calls.length)
  controller.abort()
  await close()
  const next = (await serve([agent], { open })).client
  await next.resumeRun({ runId })
  expect((await reaches(next, runId, 'completed')).output).toBe('Kind: x!|x!!')
  expect(look.spy).not.toHaveBeenCalled()
})

test('a fork neither reads nor writes memory, and keeps its window and what was retrieved', async () => {
  const store = { load: vi.fn(async () => []), append: vi.fn(), clear: vi.fn() }
  const index = createKeywordIndex([{ id: 'doc', text: 'zebra facts' }])
  const search = vi.spyOn(index, 'search')
  const { client, say, sessionOf } = await setUp({}, (agent) =>
    agent.memory(store, { maxMessages: 2 }).dynamicContext(index),
  )
  await say('hello')
  await say('hello')
  const [third, fourth] = [await say('hello'), await say('zebra')]
  for (const spy of [store.load, store.append, search]) spy.mockClear()
  expect((await client.forkRun({ runId: fourth.runId, turn: 3 })).output).toBe(fourth.output)
  expect(search).not.toHaveBeenCalled()
  const forked = await client.forkRun({ runId: third.runId })
  expect(forked.output).toBe('Hi after 4')
  expect((await say('hello', (await sessionOf(forked)).id)).output).toBe('Hi after 4')
  expect([...store.load.mock.calls, ...store.append.mock.calls]).toEqual([])
})

test('the changes apply to the agent that is chosen for the run', async () => {
  const { client, agent, say } = await setUp()
  const { runId } = await say('x')
  const chosen = builder(({ messages }) => `Chosen ${messages[0].text}`)
    .instructions('Own')
    .build()
  agent.config.forRun = async () => chosen
  expect((await client.forkRun({ runId, instructions: 'Kind' })).output).toBe('Chosen Kind')
  expect((await client.forkRun({ runId })).output).toBe('Chosen Own')
})

test('a blocked prompt can be edited, and an edited one meets the guardrails', async () => {
  const check = ({ text }) =>
    text.includes('bad') ? { action: 'block', message: 'No.' } : { action: 'allow' }
  const { client, say } = await setUp({}, (agent) =>
    agent.guardrails({ id: 'policy', input: [{ id: 'word', check }] }),
  )
  await say('hello')
  const { runId } = await say('bad')
  await say('hello')
  expect((await client.forkRun({ runId, message: 'hello' })).output).toBe('Hi after 4')
  expect((await client.forkRun({ runId, message: 'still bad' })).output).toBe('No.')
})

test('a fork that is refused says why, and leaves no session', async () => {
  const { client, say, post } = await setUp({ models: providers('Other') })
  const { runId } = await say('x')
  const refusals = [
    [{ turn: 4 }, 'at most 3'],
    [{ turn: 0 }, 'turn'],
    [{ turn: 2, message: 'y' }, 'starts the run over'],
    [{ message: ' ' }, 'must not be empty'],
    [{ toolResult: { callId: 'none', result: '' } }, 'names no call'],
    [{ model: 'none:none' }, 'none'],
    [{ tools: 'all' }, 'recorded'],
  ]
  for (const [body, reason] of refusals) {
    const response = await post(`/runs/${runId}/fork`, body)
    expect([response.status, (await response.json()).error.message]).toEqual([
      400,
      expect.stringContaining(reason),
    ])
  }
  expect((await post('/runs/none/fork', {})).status).toBe(404)
  expect((await client.listSessions()).sessions).toHaveLength(1)
})
