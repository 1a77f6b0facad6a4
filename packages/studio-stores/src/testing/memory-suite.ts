import type { MemoryContext, StudioStores } from '@greenroom/studio-types'
import { textOf, userMessage } from '@greenroom/studio-types/views'
import { expect, it } from 'vitest'
import type { Open } from './databases.ts'

export function memorySuite(open: Open): void {
  const say = ({ memory }: StudioStores, context: MemoryContext, runId: string, ...texts: string[]) =>
    memory.append({ context, runId, turn: 0, messages: texts.map(userMessage) })

  it('keeps turns in order, once each, by user and session', async () => {
    const stores = open()
    const known = { sessionId: 's', userId: 'u1' }
    await Promise.all([
      say(stores, known, 'r1', 'one', 'two\0'),
      say(stores, known, 'r1', 'one', 'two\0'),
      say(stores, known, 'r2', 'three'),
    ])
    await say(stores, { sessionId: 's' }, 'r1', 'nobody')
    const texts = async (context: MemoryContext, last?: number) =>
      (await stores.memory.load(context, { last })).map(textOf)
    expect(await texts(known)).toEqual(['one', 'two\0', 'three'])
    expect(await texts(known, 1)).toEqual(['three'])
    expect(await texts(known, 2)).toEqual(['one', 'two\0', 'three'])
    expect(await texts({ sessionId: 's', userId: 'default' })).toEqual([])
    await stores.memory.clear(known)
    await say(stores, { sessionId: 'next' }, 'r3', 'new')
    expect([await texts(known), await texts({ sessionId: 's' }), await texts({ sessionId: 'next' })]).toEqual(
      [[], ['nobody'], ['new']],
    )
  })

  it('can be browsed, and forgets what was cleared', async () => {
    const stores = open()
    const { inspector } = stores.memory
    const userId = `a\0${crypto.getRandomValues(new Uint32Array(1000)).join()}`
    const context = { sessionId: 's', userId, metadata: { plan: 'pro' } }
    await say(stores, { ...context, agentId: 'sales' }, 'r1', 'Hello')
    expect(await inspector?.listUsers({ limit: 5 })).toMatchObject({
      total: 1,
      items: [{ userId, agentIds: ['sales'] }],
    })
    await say(stores, { ...context, agentId: 'billing' }, 'r2', 'Again')
    expect(await inspector?.listUsers({ limit: 5 })).toMatchObject({
      total: 1,
      items: [{ userId, conversationCount: 1, agentIds: ['billing', 'sales'] }],
    })
    const page = await inspector?.listConversations({ limit: 5, userId })
    expect(page).toMatchObject({ total: 1, items: [{ ...context, title: 'Hello', messageCount: 2 }] })
    expect(await inspector?.getConversation(page?.items[0]?.ref ?? '')).toMatchObject({
      records: [
        { position: 0, runId: 'r1' },
        { position: 1, runId: 'r2', message: userMessage('Again') },
      ],
    })
    await stores.memory.clear(context)
    expect(await inspector?.listUsers({ limit: 5 })).toEqual({ total: 0, items: [] })
    expect(await inspector?.getConversation(page?.items[0]?.ref ?? '')).toBeUndefined()
  })
}
