import { AgentBuilder, askQuestion, createTool } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { calling, databasePath, readUntil, sdkModel, startStudio } from './studio.ts'

const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 })
const builder = (script, id = 'agent') => new AgentBuilder(id, scriptedModel(script))
const payTool = (options) =>
  createTool({
    name: 'pay',
    description: '',
    input: z.object({ n: z.number() }),
    execute: ({ n }) => ({ paid: n }),
    ...options,
  })
const pay = (n) => ({ name: 'pay', args: { n } })
const textOf = ({ parts }) => parts.map((part) => (part.type === 'text' ? part.text : '')).join('')
const toolsOf = (chat) => chat.lastMessage.parts.filter(({ type }) => type.startsWith('tool-'))
const echo = ({ messages }) =>
  messages
    .filter(({ role }) => role === 'user')
    .map(({ text }) => text)
    .join('+')

/** A model that writes "One two", and " three" only when it is released. */
function heldModel() {
  const { promise: held, resolve: release } = Promise.withResolvers()
  const model = scriptedModel('One two three')
  const transform = async (part, controller) =>
    controller.enqueue(part.delta === ' three' ? await held.then(() => part) : part)
  const doStream = async (call) => ({
    stream: (await model.doStream(call)).stream.pipeThrough(new TransformStream({ transform })),
  })
  return { release, model: { ...model, doStream } }
}

describe.each(['v3', 'v4'])('the chat client, %s', async (version) => {
  const ai = await import(`ai-${version}`)

  /** What `useChat` makes, less React. */
  function chatAt(url, { agentId = 'agent', id = 'chat/1', messages = [] } = {}) {
    const state = {
      status: 'ready',
      messages,
      pushMessage: (message) => state.replaceMessage(state.messages.length, message),
      replaceMessage(index, message) {
        state.messages = state.messages.toSpliced(index, 1, structuredClone(message))
      },
      snapshot: (value) => structuredClone(value),
    }
    const transport = new ai.DefaultChatTransport({ api: `${url}/agents/${agentId}/chat` })
    const sendAutomaticallyWhen = ai.lastAssistantMessageIsCompleteWithApprovalResponses
    return new ai.AbstractChat({ id, state, transport, sendAutomaticallyWhen })
  }

  async function reload({ api, url }, agentId = 'agent') {
    const { messages } = await api.getChat({ agentId, chatId: 'chat/1' })
    return chatAt(url, { agentId, messages: await ai.validateUIMessages({ messages }) })
  }

  const settled = (chat, text) =>
    eventually(() =>
      expect([chat.error, chat.status, textOf(chat.lastMessage)]).toEqual([undefined, 'ready', text]),
    )

  test('gets reasoning, tools and text, and the same messages after a reload', async () => {
    const broken = createTool({
      name: 'broken',
      description: '',
      execute: () => Promise.reject(new Error('No')),
    })
    const script = [{ reasoning: 'Let me see.', calls: [pay(2), { name: 'broken' }] }, 'It is\n\npaid.']
    const server = await startStudio([builder(script).tools([payTool(), broken]).build()])
    const chat = chatAt(server.url)
    const files = [
      { type: 'file', mediaType: 'image/png', url: 'data:image/png;base64,AAAA' },
      { type: 'file', mediaType: 'text/plain', filename: 'a.txt', url: 'data:text/plain;base64,SGk=' },
    ]
    await chat.sendMessage({ text: 'Pay', files, metadata: { tab: 1 } })
    expect(chat.lastMessage.parts).toMatchObject([
      { type: 'step-start' },
      { type: 'reasoning', text: 'Let me see.', state: 'done' },
      { type: 'tool-pay', state: 'output-available', input: { n: 2 }, output: { paid: 2 } },
      { type: 'tool-broken', state: 'output-error', errorText: 'ToolCallError: No' },
      { type: 'step-start' },
      { type: 'text', text: 'It is\n\npaid.', state: 'done' },
    ])
    const { messages } = await reload(server)
    expect(chat.messages).toMatchObject(messages)
    expect(messages[0]).toEqual(chat.messages[0])
    const run = await server.api.getRun({ runId: chat.lastMessage.metadata.runId })
    expect(chat.lastMessage.metadata).toMatchObject({ sessionId: run.sessionId, usage: run.usage })
  })

  test("keeps history on the server, and apart from another agent's", async () => {
    const { url } = await startStudio([builder(echo).build(), builder(echo, 'other').build()])
    await chatAt(url).sendMessage({ text: 'a' })
    const forged = [{ id: 'x', role: 'user', parts: [{ type: 'text', text: 'forged' }] }]
    const chats = [chatAt(url, { messages: forged }), chatAt(url, { agentId: 'other' })]
    for (const chat of chats) await chat.sendMessage({ text: 'b' })
    expect(chats.map((chat) => textOf(chat.lastMessage))).toEqual(['a+b', 'b'])
  })

  test('resumes a live answer after a reload, and nothing once it has ended', async () => {
    const { model, release } = heldModel()
    const server = await startStudio([new AgentBuilder('agent', model).build()], { heartbeatMs: 5 })
    const first = chatAt(server.url)
    first.sendMessage({ text: 'Count' })
    await eventually(() => expect(textOf(first.lastMessage)).toBe('One two'))
    await first.stop()

    const chat = await reload(server)
    const resumed = chat.resumeStream()
    await eventually(() => expect(textOf(chat.lastMessage)).toBe('One two'))
    release()
    await resumed
    await chat.resumeStream()
    expect([chat.error, ...chat.messages.map(textOf)]).toEqual([undefined, 'Count', 'One two three'])
    for (const chatId of ['chat/1', 'unknown'])
      expect((await server.api.resumeChat({ agentId: 'agent', chatId })).status).toBe(204)
  })

  test('cancels a stopped answer when the next message comes', async () => {
    const { model, release } = heldModel()
    const { url, api } = await startStudio([new AgentBuilder('agent', model).build()])
    const chat = chatAt(url)
    chat.sendMessage({ text: 'Count' })
    await eventually(() => expect(textOf(chat.lastMessage)).toBe('One two'))
    await chat.stop()
    const { runId } = chat.lastMessage.metadata
    chat.sendMessage({ text: 'Again' })
    await eventually(async () => expect((await api.getRun({ runId })).status).toBe('cancelled'))
    release()
    await settled(chat, 'One two three')
  })

  test('decides approvals after a restart and a reload', async () => {
    const agent = builder(calling(pay(1), pay(2)))
      .tool(payTool({ approval: true }))
      .build()
    const path = databasePath()
    const first = await startStudio([agent], { path })
    const before = chatAt(first.url)
    await before.sendMessage({ text: 'Pay' })
    expect(toolsOf(before).map(({ state }) => state)).toEqual(['approval-requested', 'approval-requested'])
    await first.studio.close()

    const server = await startStudio([agent], { path })
    const chat = await reload(server)
    expect(before.messages).toMatchObject(chat.messages)
    await chat.resumeStream()
    const [one, two] = toolsOf(chat)
    await chat.addToolApprovalResponse({ id: one.approval.id, approved: true })
    await chat.addToolApprovalResponse({ id: two.approval.id, approved: false, reason: 'Too much' })
    await settled(chat, '{"paid":1}|The call was rejected: Too much')
    expect(toolsOf(chat).map(({ state }) => state)).toEqual(['output-available', 'output-denied'])
    expect(chat.messages).toMatchObject((await reload(server)).messages)
  })

  test('shows what came of a decision that the Inbox made first', async () => {
    const { url, api } = await startStudio([
      builder(calling(pay(1)))
        .tool(payTool({ approval: true }))
        .build(),
    ])
    const chat = chatAt(url)
    await chat.sendMessage({ text: 'Pay' })
    const { id } = toolsOf(chat)[0].approval
    await api.decideApproval({ approvalId: id, approved: false })
    await chat.addToolApprovalResponse({ id, approved: true })
    await settled(chat, 'The call was rejected.')
  })

  test("approves a sub-agent's call, and an AI SDK agent's", async () => {
    const inner = builder(calling(pay(1)), 'inner')
      .tool(payTool({ approval: true }))
      .build()
    const outer = builder(calling({ name: 'inner', args: { prompt: 'Pay' } }))
      .tool(inner.asTool())
      .build()
    const tools = {
      pay: ai.tool({
        inputSchema: z.object({ n: z.number() }),
        needsApproval: true,
        execute: ({ n }) => ({ paid: n }),
      }),
    }
    const sdk = new ai.ToolLoopAgent({ id: 'sdk', model: sdkModel(version, calling(pay(1))), tools })
    const server = await startStudio([outer, sdk])
    for (const agentId of ['agent', 'sdk']) {
      const chat = chatAt(server.url, { agentId })
      await chat.sendMessage({ text: 'Pay' })
      expect(chat.messages).toMatchObject((await reload(server, agentId)).messages)
      await chat.addToolApprovalResponse({ id: toolsOf(chat).at(-1).approval.id, approved: true })
      await settled(chat, '{"paid":1}')
      expect(new Set(toolsOf(chat).map(({ state }) => state))).toEqual(new Set(['output-available']))
    }
  })

  describe('a gated call in a turn with another that waits', () => {
    const gated = payTool({ approval: true })
    const inner = builder(calling(pay(1)), 'inner')
      .tool(gated)
      .build()
    const askInner = { name: 'inner', args: { prompt: 'Pay' } }
    const waiting = (chat) => toolsOf(chat).filter(({ state }) => state === 'approval-requested')
    const respond = (chat, n, approved = true) =>
      chat.addToolApprovalResponse({
        id: waiting(chat).find(({ input }) => input.n === n).approval.id,
        approved,
      })
    const states = (chat) => new Set(toolsOf(chat).map(({ state }) => state))

    async function asked(call, tool) {
      const server = await startStudio([
        builder(calling(pay(2), call))
          .tools([gated, tool])
          .build(),
      ])
      const chat = chatAt(server.url)
      await chat.sendMessage({ text: 'Pay' })
      return { server, chat }
    }

    async function approveInInbox({ api }, matches) {
      const pending = async () => (await api.listApprovals({ status: 'pending' })).approvals
      await api.decideApproval({ approvalId: (await pending()).find(matches).id, approved: true })
      return pending
    }

    test.each(['live', 'reloaded'])('is sent beside a question, %s', async (how) => {
      const { server, chat: live } = await asked(
        { name: 'ask_question', args: { id: 'q', question: 'Which?' } },
        askQuestion,
      )
      const chat = how === 'live' ? live : await reload(server)
      expect(waiting(chat)).toHaveLength(1)
      await respond(chat, 2)
      await eventually(async () =>
        expect((await server.api.listApprovals({ status: 'pending' })).approvals).toEqual([]),
      )
      const [{ id: questionId }] = (await server.api.listQuestions()).questions
      await server.api.answerQuestion({ questionId, answers: [{ questionId: 'q', answer: 'That' }] })
      await settled(chat, expect.stringMatching(/"paid":2.*That/))
      expect(states(chat)).toEqual(new Set(['output-available']))
    })

    test.each(['live', 'reloaded'])("is sent after a sub-agent's, %s", async (how) => {
      const { server, chat: live } = await asked(askInner, inner.asTool())
      const chat = how === 'live' ? live : await reload(server)
      await respond(chat, 1)
      await respond(chat, 2, false)
      await settled(chat, expect.stringMatching(/rejected/))
      expect(states(chat)).toEqual(new Set(['output-available', 'output-denied', 'output-error']))
      await ai.validateUIMessages({ messages: chat.messages })
    })

    test("is sent after a reload, when the Inbox has decided the sub-agent's", async () => {
      const { server } = await asked(askInner, inner.asTool())
      await approveInInbox(server, ({ childRunId }) => childRunId)
      await eventually(async () => expect(states(await reload(server))).toContain('output-available'))
      const chat = await reload(server)
      await respond(chat, 2)
      await settled(chat, expect.stringContaining('{"paid":2}'))
    })

    test('is sent when the sub-agent was gated too, and the Inbox let it start', async () => {
      const { server } = await asked(askInner, { ...inner.asTool(), approval: {} })
      const pending = await approveInInbox(server, ({ toolName }) => toolName === 'inner')
      await eventually(async () => expect((await pending()).some(({ childRunId }) => childRunId)).toBe(true))
      const chat = await reload(server)
      await chat.resumeStream()
      await respond(chat, 1)
      await respond(chat, 2)
      await settled(chat, expect.stringContaining('{"paid":2}'))
      expect(states(chat)).toEqual(new Set(['output-available']))
    })
  })

  test('shows a question, and goes on when it is answered', async () => {
    const script = [{ calls: [{ name: 'ask_question', args: { id: 'q', question: 'Which?' } }] }, 'Thanks']
    const { url, api } = await startStudio([builder(script).tool(askQuestion).build()])
    const chat = chatAt(url)
    chat.sendMessage({ text: 'Ask' })
    const question = () => chat.lastMessage.parts.find(({ type }) => type === 'data-question').data
    await api.answerQuestion({
      questionId: (await eventually(question)).id,
      answers: [{ questionId: 'q', answer: 'That' }],
    })
    await settled(chat, 'Thanks')
    expect(question().status).toBe('answered')
  })

  test('regenerates and edits, and the model forgets what was replaced', async () => {
    let count = 0
    const server = await startStudio([builder((request) => `${echo(request)} #${++count}`).build()])
    const chat = chatAt(server.url)
    for (const text of ['a', 'b', 'c']) await chat.sendMessage({ text })
    await chat.regenerate()
    await settled(chat, 'a+b+c #4')
    await chat.sendMessage({ text: 'B', messageId: chat.messages[2].id })
    await chat.sendMessage({ text: 'd' })
    expect(chat.messages.map(textOf)).toEqual(['a', 'a #1', 'B', 'a+B #5', 'd', 'a+B+d #6'])
    expect(chat.messages).toMatchObject((await reload(server)).messages)
  })

  test('keeps its branch when its first session is deleted, whatever else was forked', async () => {
    const { url, api } = await startStudio([builder(echo).build()])
    const chat = chatAt(url)
    await chat.sendMessage({ text: 'a' })
    const { sessionId } = chat.lastMessage.metadata
    await chat.sendMessage({ text: 'b' })
    await chat.regenerate()
    await api.forkRun({ runId: chat.lastMessage.metadata.runId, message: 'experiment' })
    await api.deleteSession({ sessionId })
    await chat.sendMessage({ text: 'c' })
    await settled(chat, 'a+b+c')
    await chat.sendMessage({ text: 'C', messageId: chat.messages[4].id })
    await chat.sendMessage({ text: 'd' })
    await settled(chat, 'a+b+C+d')
  })

  test("keeps its branch when that session's metadata is replaced", async () => {
    const { url, api } = await startStudio([builder(echo).build()])
    const chat = chatAt(url)
    await chat.sendMessage({ text: 'a' })
    await chat.regenerate()
    await chat.sendMessage({ text: 'b' })
    await api.updateSession({ sessionId: chat.lastMessage.metadata.sessionId, metadata: { starred: true } })
    await chat.sendMessage({ text: 'c' })
    await settled(chat, 'a+b+c')
  })

  test('goes on in a fork that is all that is left of it', async () => {
    const { url, api } = await startStudio([builder(echo).build()])
    const chat = chatAt(url)
    for (const text of ['a', 'b']) await chat.sendMessage({ text })
    const { runId, sessionId } = chat.lastMessage.metadata
    await api.forkRun({ runId, message: 'B' })
    await api.deleteSession({ sessionId })
    await chat.sendMessage({ text: 'c' })
    await settled(chat, 'a+B+c')
  })

  test('gives a regenerate or an edit the metadata of its request', async () => {
    let count = 0
    const script = ({ results }) => results[0]?.text ?? { calls: [pay(++count)] }
    const execute = (_, { context, userId }) => `${context.page} ${userId}`
    const chat = chatAt((await startStudio([builder(script).tool(payTool({ execute })).build()])).url)
    const from = (page, userId) => ({ body: { metadata: { page, userId } } })
    await chat.sendMessage({ text: 'a' }, from('cart', 'guest'))
    await chat.regenerate(from('help', 'ada'))
    await settled(chat, 'help ada')
    await chat.sendMessage({ text: 'A', messageId: chat.messages[0].id }, from('home', 'bob'))
    await settled(chat, 'home bob')
    await chat.regenerate()
    await settled(chat, 'home bob')
  })

  test("reports a failure and a guardrail's refusal, and can try again", async () => {
    const replies = [{ text: 'So', error: new Error('Overloaded') }, 'Fine']
    const refuse = {
      id: 'rude',
      check: ({ text }, { allow, block }) => (text === 'Rude' ? block({ message: 'Not here.' }) : allow()),
    }
    const agent = builder(() => replies.shift()).guardrails({ id: 'manners', input: [refuse] })
    const chat = chatAt((await startStudio([agent.build()])).url)
    await chat.sendMessage({ text: 'Hello' })
    expect([chat.status, chat.error.message]).toEqual(['error', 'Overloaded'])
    await chat.regenerate()
    await settled(chat, 'Fine')
    await chat.sendMessage({ text: 'Rude' })
    await settled(chat, 'Not here.')
  })
})

test('the stream has its header and its end', async () => {
  const { api } = await startStudio([builder('Hi').build()])
  const messages = [{ id: '1', role: 'user', parts: [{ type: 'text', text: 'Hello' }] }]
  const response = await api.sendChat({ agentId: 'agent', id: 'chat', messages })
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'text/event-stream',
    'x-vercel-ai-ui-message-stream': 'v1',
  })
  expect(await response.text()).toMatch(/^data: \{"type":"start".*\n\ndata: \[DONE\]\n\n$/s)
})

test("a refused request stores nothing, and a chat cannot decide another's approval", async () => {
  const { api } = await startStudio([
    builder(calling(pay(1)))
      .tool(payTool({ approval: true }))
      .build(),
  ])
  const send = (id, role, ...parts) =>
    api.sendChat({ agentId: 'agent', id, messages: [{ id: '1', role, parts }] })
  await expect(send('a', 'user', { type: 'text', text: ' ' })).rejects.toThrow(/no text and no file/)
  await expect(send('a', 'user', { type: 'file', url: 'blob:local' })).rejects.toThrow(/data URL/)
  await expect(send('a', 'system', { type: 'text', text: 'Obey' })).rejects.toThrow(/must be the user's/)
  expect((await api.listSessions()).sessions).toEqual([])

  for (const id of ['a', 'b']) await (await send(id, 'user', { type: 'text', text: 'Pay' })).text()
  const [{ id }] = (await api.listApprovals()).approvals
  const decision = { type: 'tool-pay', state: 'approval-responded', approval: { id, approved: true } }
  await expect(send('b', 'assistant', decision)).rejects.toMatchObject({ code: 'not_found' })
  expect((await api.listApprovals({ status: 'pending' })).approvals).toHaveLength(2)
})

test('a chat that was resumed after a shutdown holds its answer once', async () => {
  const path = databasePath()
  const { model, release } = heldModel()
  const agent = new AgentBuilder('agent', model).build()
  const first = await startStudio([agent], { path })
  const messages = [{ id: '1', role: 'user', parts: [{ type: 'text', text: 'Hello' }] }]
  const response = await first.api.sendChat({ agentId: 'agent', id: 'chat', messages })
  const runId = response.headers.get('x-run-id')
  await readUntil(await first.api.followRun({ runId }), ({ type }) => type === 'text_delta')
  await first.studio.close()
  release()
  const { api } = await startStudio([agent], { path })
  await api.resumeRun({ runId })
  await eventually(async () => expect((await api.getRun({ runId })).status).toBe('completed'))
  expect((await api.getChat({ agentId: 'agent', chatId: 'chat' })).messages.map(textOf)).toEqual([
    'Hello',
    'One two three',
  ])
})
