import { askQuestion } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import {
  builder,
  calling,
  countTo,
  databases,
  never,
  reaches,
  seqsOf,
  serve,
  spyTool,
  sqlite,
  start,
  until,
} from './harness.ts'

const agentId = 'agent'
const gated = (name, options) => spyTool(name, { approval: true, ...options })

async function pending(client, count = 1) {
  return until(async () => {
    const { approvals } = await client.listApprovals({ status: 'pending' })
    return approvals.length === count && approvals
  })
}

describe.each(databases)('on %s', (_, database) => {
  test('an approval outlives a restart, and its stream carries on', async () => {
    const open = database()
    const [send, lookup] = [gated('send'), spyTool('lookup')]
    const agent = builder(calling({ name: 'lookup' }, { name: 'send' }))
      .tools([send, lookup])
      .build()
    const first = await serve([agent], { open })
    const { runId, sessionId, done, events } = await start(first.client)
    await until(() => events.some(({ type }) => type === 'tool_approval_request'))
    expect((await first.client.getRun({ runId })).status).toBe('paused')
    await first.close()

    const { client } = await serve([agent], { open, port: first.port })
    const [approval] = await pending(client)
    expect((await client.getSession({ sessionId })).transcript.at(-1).approval).toEqual(approval)
    await expect(client.runAgent({ agentId, sessionId, message: 'hello' })).rejects.toMatchObject({
      code: 'conflict',
    })
    await client.decideApproval({ approvalId: approval.id, approved: true })
    expect((await done).at(-1).output).toBe('lookup ran|send ran')
    expect(seqsOf(events)).toEqual(countTo(events.at(-1).seq))
    expect([lookup.spy.mock.calls.length, send.spy.mock.calls.length]).toEqual([1, 1])
  })

  test('of many decisions at once, from two servers, one wins', async () => {
    const open = database()
    const send = gated('send')
    const agent = builder(calling({ name: 'send' }))
      .tool(send)
      .build()
    const servers = [await serve([agent], { open }), await serve([agent], { open })]
    const { done } = await start(servers[0].client)
    const [{ id: approvalId }] = await pending(servers[1].client)
    const tries = await Promise.allSettled(
      countTo(6).map((n) => servers[n % 2].client.decideApproval({ approvalId, approved: true })),
    )
    expect(tries.map(({ reason }) => reason?.code ?? 'won').sort()).toEqual([
      ...Array(5).fill('conflict'),
      'won',
    ])
    expect((await done).at(-1).output).toBe('send ran')
    expect(send.spy).toHaveBeenCalledTimes(1)
  })

  test('several calls wait in one turn, and are decided in any order or at once', async () => {
    const tools = ['a', 'b', 'c'].map((name) => gated(name))
    const { client } = await serve(
      [
        builder(calling(...tools.map(({ name }) => ({ name }))))
          .tools(tools)
          .build(),
      ],
      { open: database() },
    )
    const { done } = await start(client)
    const [a, b, c] = await pending(client, 3)
    await client.decideApproval({ approvalId: c.id, approved: true })
    await until(() => tools[2].spy.mock.calls.length)
    await Promise.all([
      client.decideApproval({ approvalId: b.id, approved: false, reason: 'No' }),
      client.decideApproval({ approvalId: a.id, approved: true }),
    ])
    expect((await done).at(-1).output).toBe('a ran|The call was rejected: No|c ran')
    expect(tools.map(({ spy }) => spy.mock.calls.length)).toEqual([1, 0, 1])
  })

  test('an approval times out, also across a restart', async () => {
    const open = database()
    const send = spyTool('send', { approval: { timeoutMs: 500 } })
    const agent = builder(calling({ name: 'send' }))
      .tool(send)
      .build()
    const first = await serve([agent], { open, drainMs: 10_000 })
    const { runId } = await start(first.client)
    await first.close()
    const { client } = await serve([agent], { open })
    expect((await reaches(client, runId, 'completed')).output).toMatch('Nobody approved')
    expect((await client.listApprovals({ runId })).approvals).toMatchObject([{ status: 'timed_out' }])
    expect(send.spy).not.toHaveBeenCalled()
  })
})

test('a sub-agent’s approval pauses its parent, and edited arguments are checked and kept', async () => {
  const open = databases[0][1]()
  const pay = gated('pay', {
    input: z.object({ amount: z.number() }),
    execute: ({ amount }) => `paid ${amount}`,
  })
  const lookup = spyTool('lookup')
  const child = builder(calling({ name: 'lookup' }, { name: 'pay', args: { amount: 90 } }), 'child')
    .tools([pay, lookup])
    .build()
  const agent = builder(calling({ name: 'child', args: { prompt: 'Pay' } }))
    .tool(child.asTool())
    .build()
  const first = await serve([agent], { open })
  const { runId, sessionId } = await start(first.client)
  await reaches(first.client, runId, 'paused')
  await first.close()

  const { client } = await serve([agent], { open })
  const [{ id: approvalId, ...approval }] = await pending(client)
  expect(approval).toMatchObject({ runId, sessionId, agentId: 'child', toolName: 'pay' })
  await expect(
    client.decideApproval({ approvalId, approved: true, args: { amount: 'all' } }),
  ).rejects.toMatchObject({ code: 'bad_request', message: expect.stringContaining('amount') })
  const decided = await client.decideApproval({ approvalId, approved: true, args: { amount: 5 } })
  expect(decided).toMatchObject({ status: 'approved', args: '{"amount":90}', editedArgs: '{"amount":5}' })
  expect((await reaches(client, runId, 'completed')).output).toMatch(/edited the arguments.*\npaid 5$/)
  expect([lookup.spy.mock.calls.length, pay.spy.mock.calls.length]).toEqual([1, 1])
  expect((await client.getSession({ sessionId })).transcript[1].childEvents[1].approval).toEqual(decided)
  expect((await client.listRuns({ parentId: runId })).runs).toMatchObject([{ status: 'completed' }])
})

test('a buffered run waits for the answer to its question', async () => {
  const { client } = await serve([
    builder(calling({ name: 'ask_question', args: { question: 'Which?', choices: ['a'] } }))
      .tool(askQuestion)
      .build(),
  ])
  const response = client.runAgent({ agentId, message: 'Go' })
  const { id: questionId } = await until(
    async () => (await client.listQuestions({ status: 'pending' })).questions[0],
  )
  await expect(client.answerQuestion({ questionId, answers: [] })).rejects.toMatchObject({
    code: 'bad_request',
  })
  await expect(client.decideApproval({ approvalId: questionId, approved: true })).rejects.toMatchObject({
    code: 'not_found',
  })
  const answers = [{ questionId: 'question_1', answer: 'my own words', custom: true }]
  await client.answerQuestion({ questionId, answers })
  expect(JSON.parse((await response).output)).toEqual({ answers })
  await expect(client.answerQuestion({ questionId, answers })).rejects.toMatchObject({ code: 'conflict' })
})

test('a call in history that a client supplied runs nothing', async () => {
  const refund = gated('refund')
  const { client } = await serve([builder('Hi').tool(refund).build()])
  const call = {
    type: 'tool_call',
    id: 'x',
    function: { name: 'refund', arguments: {} },
    approval: { status: 'approved' },
  }
  await client.runAgent({ agentId, message: 'Go on', history: [{ role: 'assistant', content: [call] }] })
  expect(refund.spy).not.toHaveBeenCalled()
  expect((await client.listApprovals()).approvals).toEqual([])
})

test('cancelling a paused run withdraws its approval and frees the session', async () => {
  const { client } = await serve([
    builder(calling({ name: 'send' }))
      .tool(gated('send'))
      .build(),
  ])
  const { runId, sessionId, done } = await start(client)
  const [{ id: approvalId }] = await pending(client)
  await client.cancelRun({ runId })
  expect((await done).at(-1)).toMatchObject({ type: 'run_status', status: 'cancelled' })
  await expect(client.decideApproval({ approvalId, approved: true })).rejects.toMatchObject({
    code: 'conflict',
  })
  expect((await client.runAgent({ agentId, sessionId, message: 'hello' })).output).toBe('Hi')
})

test('a Studio that lacks a run’s agent refuses the decision, and leaves the run waiting', async () => {
  const open = databases[0][1]()
  const first = await serve(
    [
      builder(calling({ name: 'send' }))
        .tool(gated('send'))
        .build(),
    ],
    { open },
  )
  const { runId } = await start(first.client)
  const [{ id: approvalId }] = await pending(first.client)
  await first.close()
  const { client } = await serve([], { open })
  await expect(client.decideApproval({ approvalId, approved: true })).rejects.toThrow(
    'There is no agent "agent".',
  )
  expect((await client.getRun({ runId })).status).toBe('paused')
  await pending(client)
})

test('a decision that a cancel overtakes stays in the transcript', async () => {
  const slow = gated('slow', { execute: never })
  const { client } = await serve([
    builder(calling({ name: 'slow' }, { name: 'send' }))
      .tools([slow, gated('send')])
      .build(),
  ])
  const { runId, sessionId } = await start(client)
  const [first, second] = await pending(client, 2)
  await client.decideApproval({ approvalId: first.id, approved: true })
  await until(() => slow.spy.mock.calls.length)
  const rejected = await client.decideApproval({ approvalId: second.id, approved: false })
  await client.cancelRun({ runId })
  expect((await client.getSession({ sessionId })).transcript[2].approval).toEqual(rejected)
})

test('an approval’s time starts when it is put, and a hook’s reject message outlives the pause', async () => {
  let finishedAt
  const execute = async () => {
    await new Promise((resolve) => setTimeout(resolve, 20))
    finishedAt = Date.now()
  }
  const onToolCall = ({ toolName, tool }) =>
    toolName === 'send' && tool.requestApproval({ rejectMessage: 'Ask later.' })
  const tools = [spyTool('slow', { execute }), spyTool('send')]
  const { client } = await serve([
    builder(calling({ name: 'send' }, { name: 'slow' }))
      .tools(tools)
      .hook({ onToolCall })
      .build(),
  ])
  const { done } = await start(client)
  const [{ id: approvalId, requestedAt }] = await pending(client)
  expect(Date.parse(requestedAt)).toBeGreaterThanOrEqual(finishedAt)
  await client.decideApproval({ approvalId, approved: false })
  expect((await done).at(-1).output).toBe('Ask later.|null')
})

test('of two cancels that race a decision, one succeeds and nothing is logged', async () => {
  const logger = { warn: vi.fn(), error: vi.fn() }
  const { client } = await serve(
    [
      builder(calling({ name: 'send' }))
        .tool(gated('send', { execute: never }))
        .build(),
    ],
    { logger },
  )
  for (let round = 0; round < 10; round++) {
    const { runId } = await start(client)
    const [{ id: approvalId }] = await pending(client)
    const decision = client.decideApproval({ approvalId, approved: true }).catch(() => {})
    const cancels = await Promise.all(
      [1, 2].map(() =>
        client.cancelRun({ runId }).then(
          ({ status }) => status,
          ({ message }) => message,
        ),
      ),
    )
    await decision
    expect(cancels.sort()).toEqual(['The run cannot be cancelled: it is cancelled.', 'cancelled'])
  }
  expect(logger.error).not.toHaveBeenCalled()
})

test('an observer hears the decision that woke its run', async () => {
  const heard = []
  const agent = builder(calling({ name: 'send' }))
    .tool(gated('send'))
    .observe({ onEvent: ({ type }) => heard.push(type) })
  const { client } = await serve([agent.build()])
  const { done } = await start(client)
  await client.decideApproval({ approvalId: (await pending(client))[0].id, approved: true })
  await done
  expect(heard.join(' ')).toContain('turn_end pause_start run_pause run_resume pause_end tool_start')
})

test('the approval of a tool that has gone is withdrawn when its run goes on', async () => {
  const open = sqlite()
  const agentWith = (...names) =>
    builder(calling({ name: 'x' }, { name: 'y' }))
      .tools(names.map((name) => gated(name)))
      .build()
  const first = await serve([agentWith('x', 'y')], { open })
  const { runId } = await start(first.client)
  const [x] = await pending(first.client, 2)
  await first.close()
  const { client } = await serve([agentWith('x')], { open })
  await client.decideApproval({ approvalId: x.id, approved: true })
  await reaches(client, runId, 'completed')
  expect((await client.listApprovals({ runId })).approvals.map(({ status }) => status)).toEqual([
    'approved',
    'cancelled',
  ])
})

test("a Studio that lacks the provider of a run's model says that it cannot continue it", async () => {
  const open = sqlite()
  const agent = builder('').tool(gated('send')).build()
  const createCompletionModel = () => scriptedModel(calling({ name: 'send' }))
  const first = await serve([agent], { open, models: { providers: [{ id: 'p', createCompletionModel }] } })
  await first.runtime.api.runAgent({ agentId, message: 'Go', model: 'p:m', stream: true })
  const [{ id: approvalId }] = await pending(first.client)
  await first.close()
  const { client } = await serve([agent], { open })
  await expect(client.decideApproval({ approvalId, approved: true })).rejects.toMatchObject({
    code: 'conflict',
    message: expect.stringContaining('no model provider "p". None is configured.'),
  })
})

test('a shutdown with no deadline waits for a run that is being woken', async () => {
  const send = gated('send', { execute: () => new Promise((resolve) => setTimeout(resolve, 30, 'Sent')) })
  const agent = builder(calling({ name: 'send' }))
    .tool(send)
    .build()
  const { client, runtime, stores } = await serve([agent], { drainMs: Number.POSITIVE_INFINITY })
  const { runId } = await start(client)
  const [{ id: approvalId }] = await pending(client)
  const { claim } = stores.runs
  const closed = new Promise((resolve) => {
    stores.runs.claim = (wanted) => {
      resolve(runtime.close())
      return claim(wanted)
    }
  })
  const decided = runtime.api.decideApproval({ approvalId, approved: true })
  await closed
  expect((await stores.runs.get(runId)).status).toBe('completed')
  await decided
})
