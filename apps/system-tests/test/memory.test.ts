import { textOf } from '@greenroom/studio-types'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { builder, databases, never, serve, until } from './harness.ts'

const heard = ({ messages }) => messages.flatMap(({ role, text }) => (role === 'user' ? text : [])).join()
const check = ({ text }, { allow, block }) => (text === 'rude' ? block({ message: 'No' }) : allow())
const plain = () => builder(heard).guardrails({ id: 'manners', input: [{ id: 'rude', check }] })

describe.each(databases)('a session whose agent is given memory, on %s', (_, database) => {
  async function setUp() {
    const open = database()
    const stores = open()
    onTestFinished(() => stores.close())
    const { memory } = stores
    const sessionId = 'chat'
    await stores.sessions.create({ id: sessionId, agentId: 'agent', createdAt: Date.now() })
    const request = { agentId: 'agent', sessionId }
    /** Starts Studio on the agent, and gives its answer to the last message. */
    async function say(agent, ...messages) {
      const { client, close } = await serve([agent.build()], { open })
      let answer
      for (const message of messages) answer = await client.runAgent({ ...request, message })
      await close()
      return answer.output
    }
    const saved = async () =>
      (await memory.load({ sessionId }))
        .filter(({ role }) => role === 'user')
        .map(textOf)
        .join()
    return { open, memory, request, say, saved, clear: () => memory.clear({ sessionId }) }
  }

  test('goes on where it was, and memory has each message once', async () => {
    const { memory, say, saved } = await setUp()
    await say(plain(), 'one', 'two')
    expect(await say(plain().memory(memory), 'rude', 'three', 'rude', 'four')).toBe('one,two,three,four')
    await say(plain(), 'five')
    expect(await say(plain().memory(memory), 'six')).toBe('one,two,three,four,five,six')
    expect(await saved()).toBe('one,two,three,four,five,six')
  })

  test('stays cleared once it is cleared', async () => {
    const { memory, say, clear } = await setUp()
    await say(plain(), 'one')
    expect(await say(plain().memory(memory), 'two')).toBe('one,two')
    await clear()
    expect(await say(plain().memory(memory), 'rude', 'three')).toBe('three')
    await clear()
    await say(plain(), 'four')
    expect(await say(plain().memory(memory), 'five')).toBe('four,five')
  })

  test('loses nothing if the first run with memory is interrupted before it saves', async () => {
    const { open, memory, request, say } = await setUp()
    await say(plain(), 'one')
    const load = vi.fn(never)
    const { client, close } = await serve(
      [
        plain()
          .memory({ ...memory, load })
          .build(),
      ],
      { open },
    )
    await client.runAgent({ ...request, message: 'two', stream: true })
    await until(() => load.mock.calls.length)
    await close()
    expect(await say(plain().memory(memory), 'three')).toBe('one,two,three')
  })
})
