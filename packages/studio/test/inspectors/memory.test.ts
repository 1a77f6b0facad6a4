import { textOf, userMessage } from '@greenroom/studio-types'
import { describe, expect, test, vi } from 'vitest'
import { builder, calling, requestLog, serve, tool } from './harness.ts'

const heard = ({ messages }) => messages.flatMap(({ role, text }) => (role === 'user' ? text : [])).join()
const sourceRef = 'agent-memory-1'

async function chat(api, agentId, userId, ...messages) {
  const { id: sessionId } = await api.createSession({ agentId, metadata: { userId } })
  for (const message of messages) await api.runAgent({ agentId, sessionId, message })
  return sessionId
}

async function remembered(api) {
  const [{ ref: conversationRef }] = (await api.listMemorySourceConversations({ sourceRef })).conversations
  return (await api.getMemorySourceMessages({ sourceRef, conversationRef })).messages.map(textOf)
}

describe('a run', () => {
  test('takes its history from memory, and its trace shows exactly that', async () => {
    const log = requestLog()
    let agent
    const studio = await serve(({ memory }) => {
      agent = builder('agent', heard).memory(memory, { maxMessages: 4 }).hook(log).build()
      return [agent]
    })
    const { api } = studio
    const sessionId = await chat(api, 'agent', 'ann', 'one')
    const outside = agent.session(sessionId, { userId: 'ann' })
    async function say(message) {
      const { runId, output } = await api.runAgent({ agentId: 'agent', sessionId, message })
      expect(await studio.requestsOf(runId)).toEqual(log.sent.slice(-1))
      return output
    }
    await outside.prompt('two').send()
    expect(await say('three')).toBe('one,two,three')
    expect(await say('four')).toBe('two,three,four')
    expect(await say('five')).toBe('three,four,five')
    await outside.clear()
    expect(await say('six')).toBe('six')
    expect((await api.getSession({ sessionId })).messageCount).toBe(10)
  })

  test('adds the messages that started its session, and with no session remembers nothing', async () => {
    const { api } = await serve(({ memory }) => [builder('agent', heard).memory(memory).build()])
    await api.runAgent({ agentId: 'agent', message: 'alone' })
    const sessionId = await chat(api, 'agent')
    await api.runAgent({ agentId: 'agent', sessionId, messages: ['one', 'two'].map(userMessage) })
    expect((await api.runAgent({ agentId: 'agent', sessionId, message: 'three' })).output).toBe(
      'one,two,three',
    )
    expect(await api.listMemorySourceUsers({ sourceRef })).toMatchObject({
      total: 1,
      users: [{ userId: 'default', conversationCount: 1 }],
    })
  })

  test('that pauses over a restart neither loses nor repeats anything', async () => {
    const log = requestLog()
    const studio = await serve(({ memory }) => [
      builder('agent', calling('pay'))
        .tool(tool('pay', { approval: true }))
        .memory(memory)
        .hook(log)
        .build(),
    ])
    const runId = await studio.launch({
      agentId: 'agent',
      sessionId: await chat(studio.api, 'agent', 'ann'),
      message: 'go',
    })
    const { id: approvalId } = await studio.asked(runId)
    await studio.restart()
    await studio.api.decideApproval({ approvalId, approved: true })
    await studio.until(runId, 'completed')
    expect(log.sent[1].chatHistory.map(textOf)).toEqual(['go', '', 'pay ran'])
    expect(await remembered(studio.api)).toEqual(['go', '', 'pay ran', 'pay ran'])
  })

  test.each(
    [0, 1, 2].flatMap((turn) => [
      [turn, 'before'],
      [turn, 'after'],
    ]),
  )(
    'that is cut off at the saving of turn %i, %s the store has it, ends with each message once',
    async (turn, when) => {
      let isStuck = false
      const execute = vi.fn(() => 'paid')
      const studio = await serve(({ memory }) => {
        async function append(added) {
          const sticks = added.turn === turn && !isStuck
          if (!sticks || when === 'after') await memory.append(added)
          if (!sticks) return
          isStuck = true
          await new Promise(() => {})
        }
        return [
          builder('agent', calling('pay'))
            .tool(tool('pay', { execute }))
            .memory({ ...memory, append })
            .build(),
        ]
      })
      const runId = await studio.launch({
        agentId: 'agent',
        sessionId: await chat(studio.api, 'agent', 'ann'),
        message: 'go',
      })
      await vi.waitUntil(() => isStuck, 15_000)
      await studio.restart()
      await studio.api.resumeRun({ runId })
      await studio.until(runId, 'completed')
      expect(await remembered(studio.api)).toEqual(['go', '', 'paid', 'paid'])
      expect(execute).toHaveBeenCalledOnce()
    },
  )

  test('that is cancelled while it waits leaves no call without a result, and loses none that ran', async () => {
    const script = ({ prompt }) => (prompt === 'go' ? { calls: [{ name: 'look' }, { name: 'pay' }] } : 'ok')
    const studio = await serve(({ memory }) => [
      builder('agent', script)
        .tools([tool('look'), tool('pay', { approval: true })])
        .memory(memory)
        .build(),
    ])
    const sessionId = await chat(studio.api, 'agent', 'ann')
    const runId = await studio.launch({ agentId: 'agent', sessionId, message: 'go' })
    await studio.asked(runId)
    await studio.api.cancelRun({ runId })
    await studio.api.runAgent({ agentId: 'agent', sessionId, message: 'next' })
    expect(await remembered(studio.api)).toEqual([
      'go',
      '',
      'look ran',
      expect.stringContaining('cancelled'),
      'next',
      'ok',
    ])
  })
})

describe('the routes', () => {
  const targets = ({ memory }) => [
    builder('plain').build(),
    builder('a').memory(memory).build(),
    builder('b').memory(memory).build(),
    builder('blind')
      .memory({ ...memory, inspector: undefined })
      .build(),
  ]

  test('give each store and then the sessions, with true totals', async () => {
    const { api } = await serve(targets)
    expect((await api.listMemorySources()).sources).toMatchObject([
      { ref: sourceRef, kind: 'agent', agentIds: ['a', 'b'], available: true, storeKind: 'sqlite' },
      { ref: 'agent-memory-2', available: false, reason: expect.any(String) },
      { ref: 'studio-sessions', kind: 'studio', agentIds: ['plain'] },
    ])
    await chat(api, 'a', 'ann', 'Hi')
    await chat(api, 'b', 'ann', 'Hi')
    await Promise.all(Array.from({ length: 120 }, (_, n) => chat(api, 'plain', n % 3)))
    const sessionId = await chat(api, 'plain', 'bob', 'Last')

    expect(await api.listMemorySourceUsers({ sourceRef })).toMatchObject({
      total: 1,
      users: [{ userId: 'ann', conversationCount: 2, agentIds: ['a', 'b'] }],
    })
    const own = { sourceRef: 'studio-sessions', limit: 1 }
    expect(await api.listMemorySourceUsers(own)).toMatchObject({ total: 4, users: [{ userId: 'bob' }] })
    expect(await api.listMemorySourceConversations(own)).toMatchObject({
      total: 121,
      conversations: [{ ref: sessionId, title: 'Last', messageCount: 2 }],
    })
    expect((await api.listMemoryUsers({ limit: 1 })).total).toBe(5)
    expect((await api.listMemoryConversations({ limit: 1 })).total).toBe(123)
    expect((await api.listMemoryConversations({ userId: '0', agentId: 'plain', limit: 1 })).total).toBe(40)

    const conversation = { sourceRef: 'studio-sessions', conversationRef: sessionId, sessionId }
    const { lastRun } = await api.getSession({ sessionId })
    expect(
      (await api.getMemorySourceMessages({ sourceRef: 'studio-sessions', conversationRef: sessionId }))
        .records,
    ).toMatchObject([0, 1].map((turn) => ({ position: turn, turn, runId: lastRun.id })))
    for (const read of [api.getMemorySourceSteps, api.getMemorySteps])
      expect((await read(conversation)).steps).toMatchObject([{ text: 'Last' }, { text: 'Hello' }])
    expect((await api.getMemoryMessages({ sessionId })).conversation).toMatchObject({
      id: sessionId,
      userId: 'bob',
      agentId: 'plain',
    })
    await api.deleteSession({ sessionId })
    expect((await api.listMemoryUsers()).total).toBe(4)
  })

  test('refuse what is unknown, bad or unsupported', async () => {
    const { statusOf } = await serve(targets)
    const statuses = {
      'sources/other/users': 404,
      'sources/agent-memory-1/conversations/other/messages': 404,
      'sources/studio-sessions/conversations/other/steps': 404,
      'conversations/other/messages': 404,
      'conversations?agentId=nobody': 404,
      'users?limit=0': 400,
      'sources/agent-memory-1/conversations?cursor=x': 400,
      'sources/agent-memory-2/users': 501,
    }
    for (const [path, status] of Object.entries(statuses))
      expect([path, await statusOf(`/memory/${path}`)]).toEqual([path, status])
  })
})
