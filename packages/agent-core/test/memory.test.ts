import {
  repairHistory,
  textOf,
  toolCallsOf,
  toolMessage,
  userMessage,
  withRecalled,
} from '@greenroom/studio-types'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { historyWindow, relativeTo } from '../src/memory/history.ts'
import { builder, calling, never, spyTool } from './helpers.ts'

function listStore() {
  const appends = []
  const isOf = (a, b) => a.sessionId === b.sessionId && a.userId === b.userId
  return {
    appends,
    load: async (context) =>
      appends.filter((each) => isOf(each.context, context)).flatMap(({ messages }) => messages),
    append: async (append) => void appends.push(append),
    clear: async () => void appends.splice(0),
  }
}

const heard = ({ messages }) => messages.flatMap(({ role, text }) => (role === 'user' ? text : [])).join()
const assistant = (...content) => ({ role: 'assistant', content })

describe('a session', () => {
  test('remembers by user and id, until it is cleared', async () => {
    const store = listStore()
    const agent = builder(heard).memory(store).build()
    const session = agent.session('s', { userId: 'ann', metadata: { plan: 'pro' } })
    await session
      .prompt([userMessage('zero'), assistant({ type: 'text', text: 'ok' }), userMessage('one')])
      .send()
    expect((await session.prompt('two').withTrace({ name: 'second' }).send()).output).toBe('zero,one,two')
    expect(store.appends[0].context).toEqual({
      sessionId: 's',
      userId: 'ann',
      agentId: 'agent',
      metadata: { plan: 'pro' },
    })
    expect((await agent.session('s', { userId: 'bob' }).prompt('three').send()).output).toBe('three')
    expect((await agent.prompt('four').send()).output).toBe('four')
    expect(await session.messages()).toHaveLength(6)
    await session.clear()
    expect((await session.prompt('five').send()).output).toBe('five')
  })

  test('sends only its window, and stores everything', async () => {
    const session = builder(heard).memory(listStore(), { maxMessages: 3 }).build().session('s')
    for (const text of ['one', 'two']) await session.prompt(text).send()
    expect((await session.prompt('three').send()).output).toBe('two,three')
    expect(await session.messages()).toHaveLength(6)
  })

  test('keeps what a cancelled run did, with a result for each call', async () => {
    const cancel = new AbortController()
    const stuck = spyTool('stuck', { execute: () => never(cancel.abort()) })
    const session = builder(calling({ name: 'pay' }, { name: 'stuck' }))
      .tools([spyTool('pay'), stuck])
      .memory(listStore())
      .build()
      .session('s')
    await expect(session.prompt('go').withSignal(cancel.signal).send()).rejects.toThrow()
    await expect
      .poll(async () => (await session.messages()).map(textOf))
      .toEqual(['go', '', 'pay ran', expect.stringContaining('outcome unknown')])
  })

  test('keeps nothing of a prompt that a guardrail blocked', async () => {
    const store = listStore()
    const policy = { id: 'all', input: [{ id: 'no', check: (_, actions) => actions.block() }] }
    await builder('hi').guardrails(policy).memory(store).build().session('s').prompt('secret').send()
    expect(store.appends).toEqual([])
  })

  test('fails when the store does', async () => {
    const store = { ...listStore(), append: () => Promise.reject(new Error('Disk full')) }
    await expect(builder('hi').memory(store).build().session('s').prompt('go').send()).rejects.toThrow(
      'Disk full',
    )
    expect(() => builder('hi').build().session('s')).toThrow('has no memory')
  })
})

/** Exchanges, each of some turns with some calls. */
const conversation = fc
  .array(fc.array(fc.integer({ min: 1, max: 3 }), { maxLength: 3 }), { maxLength: 6 })
  .map((exchanges) =>
    exchanges.flatMap((turns, exchange) => [
      userMessage(`prompt ${exchange % 2}`),
      ...turns.flatMap((count) => {
        const calls = Array.from({ length: count }, (_, id) => ({
          type: 'tool_call',
          id: `${id}`,
          function: { name: 't', arguments: {} },
        }))
        return [assistant(...calls), ...calls.map((call) => toolMessage(call, 'done'))]
      }),
      assistant({ type: 'text', text: 'answer' }),
    ]),
  )

test('a window is the longest run of whole exchanges that fits', async () => {
  await fc.assert(
    fc.property(conversation, fc.integer({ min: 1, max: 30 }), (messages, max) => {
      const window = historyWindow(messages, max)
      const start = messages.findIndex(({ role }, index) => role === 'user' && messages.length - index <= max)
      expect(window).toEqual(start < 0 ? [] : messages.slice(start))
      expect(window.flatMap(toolCallsOf)).toHaveLength(window.filter(({ role }) => role === 'tool').length)
      expect(JSON.stringify(repairHistory(window))).not.toContain('interrupted')
    }),
    { seed: 4 },
  )
})

test('a window does not start at a user message that stands between a call and its result', () => {
  const call = { type: 'tool_call', id: '1', function: { name: 't', arguments: {} } }
  const last = userMessage('last')
  expect(historyWindow([assistant(call), userMessage('hurry'), toolMessage(call, 'done'), last], 3)).toEqual([
    last,
  ])
})

test('a recalled history comes back from its ranges, and what the thread ends with is one range', async () => {
  await fc.assert(
    fc.property(conversation, conversation, fc.nat(20), (thread, other, from) => {
      for (const history of [other, [...other, ...thread.slice(from)]]) {
        const loaded = { replaces: thread.length, history: relativeTo(thread, history) }
        expect(withRecalled(thread, loaded)).toEqual(history)
      }
      if (from < thread.length)
        expect(relativeTo(thread, thread.slice(from))).toEqual([[from, thread.length]])
    }),
    { seed: 4 },
  )
})
