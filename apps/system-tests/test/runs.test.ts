import { AgentBuilder } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { createValidator, routes, userMessage } from '@greenroom/studio-types'
import { describe, expect, test, vi } from 'vitest'
import {
  builder,
  calling,
  collect,
  countTo,
  databases,
  handModel,
  seqsOf,
  serve,
  spyTool,
  start,
  until,
  watch,
} from './harness.ts'

const agentId = 'agent'
const echo = () => builder(({ messages }) => messages.map(({ text }) => text).join(',')).build()

describe.each(databases)('on %s', (_, database) => {
  test('a run is streamed, and found stored and traced after a restart', async () => {
    const open = database()
    const agent = builder([
      { reasoning: 'Hm', calls: [{ name: 'add', args: { a: 1 } }] },
      'The sum\u0000 is 2',
    ])
      .instructions('Add.')
      .tool(spyTool('add', { execute: ({ a }) => ({ sum: a + 1 }) }))
      .build()
    const first = await serve([agent], { open })
    const { sessionId, runId, done } = await start(first.client, 'Add one')
    const events = await done
    expect(seqsOf(events)).toEqual(countTo(8))
    expect(events.map(createValidator(routes.runAgent.stream, 'event')).filter(Boolean)).toEqual([])
    await first.close()

    const { client } = await serve([agent], { open })
    const session = await client.getSession({ sessionId })
    expect(session).toMatchObject({
      title: 'Add one',
      messageCount: 4,
      messages: events.at(-1).messages,
      lastRun: { id: runId, status: 'completed' },
    })
    expect(session.transcript).toMatchObject([
      { role: 'user', text: 'Add one' },
      { kind: 'reasoning', text: 'Hm' },
      { kind: 'tool', toolName: 'add', result: '{"sum":2}' },
      { role: 'assistant', text: 'The sum\u0000 is 2', traceId: events.at(-1).trace.traceId },
    ])
    expect(await client.getRun({ runId })).toMatchObject({
      status: 'completed',
      output: 'The sum\u0000 is 2',
      usage: events.at(-1).usage,
    })

    const trace = await client.getTrace(events.at(-1).trace)
    expect(trace).toMatchObject({
      status: 'success',
      sessionId,
      observationCount: 3,
      input: { instructions: 'Add.', history: [] },
    })
    expect(trace.observations).toMatchObject([
      {
        kind: 'generation',
        metadata: { firstDeltaMs: expect.any(Number) },
        input: { tools: [{ name: 'add' }], chatHistory: session.messages.slice(0, 1) },
      },
      { kind: 'tool', name: 'add', input: { a: 1 }, output: { sum: 2 } },
      { kind: 'generation', input: { instructions: 'Add.', chatHistory: session.messages.slice(0, 3) } },
    ])
    expect((await client.listSessionTraces({ sessionId })).traces).toMatchObject([
      { id: trace.id, observationCount: 3 },
    ])
    expect(JSON.stringify(await client.getTrace({ traceId: trace.id, include: 'tree' }))).not.toMatch(
      /chatHistory|"sum"/,
    )
    expect(
      await client.getObservation({ traceId: trace.id, observationId: trace.observations[1].id }),
    ).toEqual(trace.observations[1])
    expect(createValidator(routes.getSession.response, 'session')(session)).toBeUndefined()
    expect(createValidator(routes.getTrace.response, 'trace')(trace)).toBeUndefined()
  })

  test('of two runs at once on a session, one gets a conflict and stores nothing', async () => {
    const { model, call } = handModel()
    const { client } = await serve([new AgentBuilder(agentId, model).build()], { open: database() })
    const { id: sessionId } = await client.createSession({ agentId })
    const tries = await Promise.allSettled(
      ['One', 'Two'].map((message) => client.runAgent({ agentId, sessionId, message, stream: true })),
    )
    expect(tries.map(({ reason }) => reason?.code).sort()).toEqual(['conflict', undefined])
    await expect(client.deleteSession({ sessionId })).rejects.toMatchObject({ code: 'conflict' })
    ;(await call()).finish()
    await collect(tries.find(({ value }) => value).value)
    expect((await client.listRuns()).runs).toHaveLength(1)
    expect((await client.getSession({ sessionId })).messages.map(({ role }) => role)).toEqual([
      'user',
      'assistant',
    ])
  })

  test('lists page, filter and search, and deleting a session takes its runs', async () => {
    const { client } = await serve([echo(), builder({ error: new Error('Down') }, 'broken').build()], {
      open: database(),
    })
    const sessions = await Promise.all(countTo(121).map(() => client.createSession({ agentId })))
    const first = await client.listSessions({ limit: 500 })
    const second = await client.listSessions({ limit: 100, cursor: first.nextCursor })
    expect(new Set([...first.sessions, ...second.sessions].map(({ id }) => id)).size).toBe(121)
    expect((await client.getStatus()).counts.sessions).toBe(121)

    const sessionId = sessions[0].id
    const { runId } = await client.runAgent({ agentId, sessionId, message: 'Where is my umbrella?' })
    await client.runAgent({ agentId: 'broken', message: 'Hi' }).catch(() => {})
    expect((await client.listRuns({ q: 'umbr' })).runs).toMatchObject([{ id: runId }])
    expect((await client.listSessions({ q: 'umbrella' })).sessions).toMatchObject([{ id: sessionId }])
    expect((await client.listTraces({ status: 'error' })).traces).toMatchObject([
      { targetId: 'broken', error: { message: 'Down' } },
    ])
    expect(await client.updateSession({ sessionId, title: ' Lost ' })).toMatchObject({ title: 'Lost' })
    await client.deleteSession({ sessionId })
    await expect(client.getRun({ runId })).rejects.toMatchObject({ code: 'not_found' })
    expect((await client.getStatus()).counts).toMatchObject({ sessions: 120, traces: 1 })
  })
})

test('takes both request forms, with a session or without', async () => {
  const { client } = await serve([echo()])
  const earlier = [userMessage('a'), { role: 'assistant', content: [{ type: 'text', text: 'b' }] }]
  const output = async (body) => (await client.runAgent({ agentId, ...body })).output
  expect(await output({ message: 'c', history: earlier })).toBe('a,b,c')
  expect(await output({ messages: [...earlier, userMessage('c')] })).toBe('a,b,c')
  const { id: sessionId } = await client.createSession({ agentId })
  expect(await output({ sessionId, messages: [...earlier, userMessage('c')] })).toBe('a,b,c')
  expect(await output({ sessionId, messages: [...earlier, userMessage('d')] })).toBe('a,b,c,a,b,c,d')
  expect((await client.getSession({ sessionId })).transcript.map(({ text }) => text)).toEqual([
    'a',
    'b',
    'c',
    'a,b,c',
    'd',
    'a,b,c,a,b,c,d',
  ])
})

test('finds a trace under the id that its caller chose', async () => {
  const { client } = await serve([echo()])
  const { runId, trace } = await client.runAgent({
    agentId,
    message: 'Hi',
    trace: { traceId: 'mine', name: 'Checkout', tags: ['a'] },
  })
  expect(trace).toEqual({ traceId: 'mine' })
  expect(await client.getTrace(trace)).toMatchObject({ runId, name: 'Checkout', metadata: { tags: ['a'] } })
})

test.each([
  [{}, 400, /message/],
  [{ message: ' ' }, 400, /message must not be empty/],
  [{ message: { role: 'user', content: [null] } }, 400, /message\.content\[0\]/],
  [{ messages: [{ role: 'system', content: 'x' }] }, 400, /messages\[0\]\.role/],
  [{ message: 'Hi', maxTurns: '2' }, 400, /maxTurns/],
  [{ message: 'Hi', sessionId: 'x', history: [userMessage('a')] }, 400, /history/],
  [{ message: 'Hi', metadata: { big: 'x'.repeat(70_000) } }, 400, /metadata/],
  [{ message: 'Hi', sessionId: 'gone' }, 404, /session "gone"/],
])('refuses bad input %# and stores nothing', async (body, status, sentence) => {
  const { client, post } = await serve([echo()])
  const response = await post('/agents/agent/runs', body)
  expect([response.status, (await response.json()).error.message]).toEqual([
    status,
    expect.stringMatching(sentence),
  ])
  expect((await client.listRuns()).runs).toEqual([])
})

test('a failing model leaks nothing, keeps its text and leaves the session usable', async () => {
  const error = Object.assign(new Error('Boom'), {
    code: 'E_BOOM',
    requestHeaders: { authorization: 'sk-secret' },
  })
  error.self = error
  const logger = { warn: vi.fn(), error: vi.fn() }
  const model = {
    ...scriptedModel(({ prompt }) => (prompt === 'Go' ? { text: 'So far', error } : 'Fine')),
    apiKey: 'sk-secret',
  }
  const { client, post, stores } = await serve([new AgentBuilder(agentId, model).build()], { logger })
  const { sessionId, runId, done } = await start(client)
  const events = await done
  expect(events.filter(({ type }) => type === 'error')).toEqual([events.at(-1)])
  expect(events.at(-1).error).toEqual({ name: 'Error', code: 'E_BOOM', message: 'Boom' })
  expect(await client.getRun({ runId })).toMatchObject({ status: 'failed', output: 'So far' })
  expect((await client.getTrace({ traceId: runId })).observations).toMatchObject([
    { status: 'error', error: { message: 'Boom' } },
  ])

  const buffered = await post('/agents/agent/runs', { message: 'Go' })
  expect([buffered.status, buffered.headers.has('x-run-id')]).toEqual([500, true])
  expect(
    JSON.stringify([events, await buffered.json(), await stores.runs.events(runId), logger.error.mock.calls]),
  ).not.toContain('sk-secret')
  expect((await client.runAgent({ agentId, sessionId, message: 'Again' })).output).toBe('Fine')
})

test('the trace keeps the raw text of broken arguments', async () => {
  const { client } = await serve([
    builder(calling({ name: 'a', args: '{"city":"Os' }))
      .tool(spyTool('a'))
      .build(),
  ])
  const { trace } = await client.runAgent({ agentId, message: 'Go' })
  expect((await client.getTrace(trace)).observations[1]).toMatchObject({
    kind: 'tool',
    status: 'error',
    input: '{"city":"Os',
  })
})

test('a sub-agent is a child run in its parent’s trace and transcript', async () => {
  const child = builder('From the child', 'child').build()
  const { client } = await serve([
    builder(calling({ name: 'child', args: { prompt: 'Help' } }))
      .tool(child.asTool())
      .build(),
  ])
  const { runId, sessionId, done } = await start(client)
  await done
  const { runs } = await client.listRuns({ parentId: runId })
  expect(runs).toMatchObject([{ targetId: 'child', status: 'completed' }])
  expect((await collect(client.followRun({ runId: runs[0].id }))).at(-1)).toMatchObject({
    type: 'final',
    output: 'From the child',
  })
  const { observations } = await client.getTrace({ traceId: runs[0].traceId })
  const parentOf = ({ parentObservationId }) =>
    observations.find(({ id }) => id === parentObservationId)?.name
  expect(observations.map((span) => [span.name, parentOf(span)])).toEqual([
    ['model.turn.1', undefined],
    ['child', undefined],
    ['child.run', 'child'],
    ['model.turn.1', 'child.run'],
    ['model.turn.2', undefined],
  ])
  expect((await client.getSession({ sessionId })).transcript[1].childEvents).toMatchObject([
    { agentId: 'child', text: 'From the child' },
  ])
})

test('hooks and guardrails behave as they do in a direct call, and a blocked prompt stays out of history', async () => {
  const seen = []
  const check = ({ text }, { allow, block }) => (text === 'bad' ? block({ message: 'No.' }) : allow())
  const agent = builder(({ messages }) => messages.map(({ text }) => text).join(','))
    .hook(new Proxy({}, { get: (_, name) => () => void seen.push(name) }))
    .guardrails({ id: 'policy', input: [{ id: 'rule', check }] })
    .build()
  const { client } = await serve([agent])
  const { id: sessionId } = await client.createSession({ agentId })
  for (const message of ['bad', 'good']) {
    const direct = [(await agent.prompt(message).send()).output, seen.splice(0)]
    expect([(await client.runAgent({ agentId, sessionId, message })).output, seen.splice(0)]).toEqual(direct)
  }
  expect((await client.getSession({ sessionId })).transcript.map(({ text }) => text)).toEqual([
    'bad',
    'No.',
    'good',
    'good',
  ])
})

test('session logs page by sequence, match the stream and hold no content', async () => {
  const { client } = await serve([
    builder(calling({ name: 'a', args: { word: 'secret' } }))
      .tool(spyTool('a', { execute: () => 'secret' }))
      .build(),
  ])
  const observed = watch(await client.observe({ type: 'session_log' }))
  const { sessionId, done } = await start(client, 'secret')
  const streamed = [
    ...(await done),
    ...(await collect(client.runAgent({ agentId, sessionId, message: 'hello', stream: true }))),
  ].flatMap(({ log }) => log ?? [])
  const logs = []
  for (let page = {}; logs.length === 0 || page.nextCursor !== undefined; logs.push(...page.logs)) {
    page = await client.listSessionLogs({ sessionId, limit: 4, after: page.nextCursor })
  }
  expect(logs.map(({ sequence }) => sequence)).toEqual(countTo(logs.length, 0))
  expect(logs.slice(1)).toEqual(streamed)
  expect(JSON.stringify(logs)).not.toContain('secret')
  await until(() => observed.events.length === logs.length)
  expect(observed.events.map(({ log }) => log)).toEqual(logs)
})

test('a stalled observer is told how many events it missed', async () => {
  const { runtime } = await serve([echo()])
  const feed = await runtime.api.observe({ type: 'session_log' })
  await Promise.all(countTo(2500).map(() => runtime.api.createSession({ agentId })))
  const { value: batch } = await feed.batches[Symbol.asyncIterator]().next()
  expect(batch[0]).toEqual({ type: 'missed', count: 2500 - (batch.length - 1) })
  expect(batch.length).toBeLessThanOrEqual(1001)
})

test('other requests are answered while a model streams with no delay', async () => {
  let answered = false
  const parts = (controller) =>
    controller.enqueue({ type: 'text-delta', id: 't', delta: answered ? '' : 'x' })
  const model = {
    ...scriptedModel(''),
    doStream: async () => ({ stream: new ReadableStream({ pull: parts }) }),
  }
  const { client } = await serve([new AgentBuilder(agentId, model).build()])
  const { runId, events } = await start(client)
  await until(() => events.length > 5000)
  expect((await client.getHealth()).status).toBe('ok')
  answered = true
  expect((await client.cancelRun({ runId })).status).toBe('cancelled')
})

test('arguments nested past the limit are broken arguments, and spoil nothing', async () => {
  const args = `{"a":${'['.repeat(20_000)}${']'.repeat(20_000)}}`
  const { client } = await serve([
    builder(calling({ name: 'a', args }))
      .tool(spyTool('a'))
      .build(),
  ])
  const { sessionId, done } = await start(client)
  expect((await done).at(-1).output).toMatch('not a valid JSON object')
  expect((await client.runAgent({ agentId, sessionId, message: 'hello' })).output).toBe('Hi')
})

test('a trace with huge payloads clips the later ones, which can be read one by one', async () => {
  const script = ({ step }) => (step < 8 ? { calls: [{ name: 'a' }] } : 'Done')
  const { client } = await serve([
    builder(script)
      .tool(spyTool('a', { execute: () => 'x'.repeat(1e6) }))
      .build(),
  ])
  const { trace } = await client.runAgent({ agentId, message: 'Go' })
  const { observations } = await client.getTrace(trace)
  expect([observations[1].output.length, observations.at(-1).clipped]).toEqual([1e6, true])
  expect(
    (await client.getObservation({ ...trace, observationId: observations.at(-1).id })).input.chatHistory,
  ).toHaveLength(17)
})

test('says why a hook cancelled a run, and that an answer was cut short', async () => {
  const { model, call } = handModel()
  const onRunStart = ({ prompt, run }) =>
    prompt.content[0].text === 'Stop' && run.cancel('The budget is spent.')
  const { client } = await serve([new AgentBuilder(agentId, model).hook({ onRunStart }).build()])
  await expect(client.runAgent({ agentId, message: 'Stop' })).rejects.toThrow('The budget is spent.')
  const { sessionId, done } = await start(client)
  const reply = await call()
  reply.say('Half')
  reply.finish('length')
  expect((await done).at(-1).warnings).toMatchObject([{ kind: 'finish_reason' }])
  expect((await client.getSession({ sessionId })).transcript.slice(1)).toMatchObject([
    { text: 'Half', durationMs: expect.any(Number) },
    { tone: 'warning' },
  ])
})
