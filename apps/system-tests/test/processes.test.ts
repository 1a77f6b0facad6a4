import { hostname } from 'node:os'
import { AgentBuilder, askQuestion } from '@greenroom/agent-core'
import { defineAgent, defineStep, pauseUntilSignal, terminate } from '@greenroom/agent-steps'
import { createStepEngine } from '@greenroom/steps-engine'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import {
  builder,
  calling,
  collect,
  countTo,
  handModel,
  hasPostgres,
  never,
  postgres,
  reaches,
  seqsOf,
  serve,
  spyTool,
  start,
  textOf,
  until,
  watch,
} from './harness.ts'

const agentId = 'agent'
const lost = { publish() {}, subscribe: (_, listener) => listener() ?? (() => {}) }

/** Two servers on one database. `notices` replaces functions of their notices. */
async function pair(targets, notices = {}) {
  const database = postgres()
  function open() {
    const stores = database()
    return { ...stores, notices: { ...stores.notices, ...notices } }
  }
  return Promise.all([1, 2].map(() => serve(targets, { open, stepEngine: createStepEngine })))
}

describe.runIf(hasPostgres).each([
  ['with notices', {}],
  ['with every notice lost', lost],
])('two processes, %s', (_, notices) => {
  test('text is followed elsewhere as it comes, once, and a cancel there keeps it', async () => {
    const { model, call } = handModel()
    const [owner, other] = await pair([new AgentBuilder(agentId, model).build()], notices)
    const { runId, done } = await start(owner.client)
    const { say, signal } = await call()
    say('One')
    const far = watch(other.client.followRun({ runId }))
    await until(() => textOf(far.events) === 'One')
    say(' two')
    say(' three')
    await until(() => textOf(far.events) === 'One two three')

    expect(await other.client.cancelRun({ runId })).toMatchObject({
      status: 'cancelled',
      output: 'One two three',
    })
    await until(() => signal.aborted)
    for (const events of await Promise.all([far.done, done])) {
      expect(textOf(events)).toBe('One two three')
      expect(events.at(-1).status).toBe('cancelled')
      expect(seqsOf(events)).toEqual(countTo(events.at(-1).seq))
    }
  })

  test('a cancel elsewhere aborts a tool', async () => {
    const slow = spyTool('slow', { execute: never })
    const [owner, other] = await pair(
      [
        builder(calling({ name: 'slow' }))
          .tool(slow)
          .build(),
      ],
      notices,
    )
    const { runId, sessionId } = await start(owner.client)
    const [, { signal }] = await until(() => slow.spy.mock.calls[0])
    await other.client.cancelRun({ runId })
    await until(() => signal.aborted)
    expect((await owner.client.runAgent({ agentId, sessionId, message: 'hello' })).output).toBe('Hi')
  })

  test('a run is approved and answered elsewhere, and its first stream goes on', async () => {
    const send = spyTool('send', { approval: true })
    const calls = [{ name: 'send' }, { name: 'ask_question', args: { question: 'Which?' } }]
    const agent = builder(calling(...calls))
      .tools([send, askQuestion])
      .build()
    const [first, other] = await pair([agent], notices)
    const { done } = await start(first.client)
    const pending = { status: 'pending' }
    const approval = await until(async () => (await other.client.listApprovals(pending)).approvals[0])
    await other.client.decideApproval({ approvalId: approval.id, approved: true })
    const question = await until(async () => (await other.client.listQuestions(pending)).questions[0])
    const answers = [{ questionId: 'question_1', answer: 'This' }]
    await other.client.answerQuestion({ questionId: question.id, answers })
    const events = await done
    expect(events.at(-1).output).toMatch(/^send ran\|.*This/s)
    expect(seqsOf(events)).toEqual(countTo(events.at(-1).seq))
    expect(send.spy).toHaveBeenCalledTimes(1)
  })

  test('a step agent is signalled and cancelled elsewhere', async () => {
    const signals = []
    const ask = defineStep({
      name: 'ask',
      pause: { signal: 'go', resumeStep: 'end' },
      run: async ({ hangs }, { signal }) =>
        hangs && signals.push(signal) ? never() : pauseUntilSignal({ signal: 'go' }),
    })
    const end = defineStep({ name: 'end', terminal: true, run: async (payload) => terminate(payload) })
    const [first, other] = await pair(
      [defineAgent({ name: 'flow', entry: 'ask', steps: { ask, end } })],
      notices,
    )
    const { runId } = await first.client.startStepRun({ name: 'flow', input: {} })
    const events = collect(first.client.followRun({ runId }))
    await other.client.sendSignal({ name: 'go', correlationId: runId, payload: 7 })
    expect((await events).at(-1)).toMatchObject({ status: 'completed', output: 7 })

    const hung = await first.client.startStepRun({ name: 'flow', input: { hangs: true }, waitMs: 0 })
    const signal = await until(() => signals[0])
    await other.client.cancelRun({ runId: hung.runId })
    await until(() => signal.aborted)
  })

  test('an observer gets the events of both, each once', async () => {
    const servers = await pair([builder(() => 'Hi').build()], notices)
    const controller = new AbortController()
    onTestFinished(() => controller.abort())
    const [near, far] = servers.map(({ client }) => watch(client.observe({}, controller)).events)
    const logs = (events, id) => events.flatMap(({ log }) => (log?.sessionId === id ? log : []))
    const { client } = servers[0]
    const probes = []
    await until(async () => {
      probes.push((await client.createSession({ agentId })).id)
      return [near, far].every((events) => probes.some((id) => logs(events, id).length))
    })

    const { runId, sessionId, done } = await start(client)
    await done
    const isEnd = ({ trace }) => trace?.runId === runId && trace.status === 'success'
    await until(() => near.some(isEnd) && far.some(isEnd))
    expect(logs(far, sessionId)).toEqual((await client.listSessionLogs({ sessionId })).logs)
    expect(logs(near, sessionId)).toEqual(logs(far, sessionId))
  })
})

describe.runIf(hasPostgres)('two processes', () => {
  test('tell each other of a run only while one of them follows it', async () => {
    const { model, call } = handModel()
    const [owner, other] = await pair([
      new AgentBuilder(agentId, model).build(),
      builder(() => 'Hi', 'quick').build(),
    ])
    const publish = vi.spyOn(owner.stores.notices, 'publish')
    await (await start(owner.client, 'Go', 'quick')).done
    expect(publish).not.toHaveBeenCalled()

    const { runId } = await start(owner.client)
    const { say, finish } = await call()
    const far = watch(other.client.followRun({ runId }))
    await until(() => say('.') ?? publish.mock.calls.some(([, hint]) => hint.includes(runId)))

    finish()
    expect((await far.done).at(-1).type).toBe('final')
    await reaches(other.client, runId, 'completed')
  })

  test('answer a cancel as done when the owner gets to it just before the run is taken', async () => {
    const [owner, other] = await pair([new AgentBuilder(agentId, handModel().model).build()], lost)
    const { runId } = await start(owner.client)
    const { claim } = other.stores.runs
    vi.spyOn(other.stores.runs, 'claim').mockImplementationOnce(async (request) => {
      await owner.client.cancelRun({ runId })
      return claim(request)
    })
    expect((await other.client.cancelRun({ runId })).status).toBe('cancelled')
  })

  test('say whose sandboxes they show', async () => {
    const { client } = await serve([], { open: postgres() })
    const owner = { host: hostname(), pid: process.pid }
    expect(await client.listSandboxes()).toEqual({ sandboxes: [], process: owner })
    await expect(client.getSandbox({ sandboxRef: 'elsewhere' })).rejects.toMatchObject({
      code: 'not_found',
      message: expect.stringContaining('belongs to the process that made it'),
      details: { process: owner },
    })
  })
})
