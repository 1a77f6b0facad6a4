import type { KeptCase, StudioStores } from '@greenroom/studio-types'
import { textOf } from '@greenroom/studio-types/views'
import { expect, it } from 'vitest'
import type { Open } from './databases.ts'
import { AWKWARD, ids, newSession, readSession, reply, start } from './fixtures.ts'

/** Adds one prompt for each text, each in a run of its own. */
async function say(stores: StudioStores, sessionId: string, ...texts: string[]): Promise<void> {
  for (const title of texts)
    await stores.runs.write(
      start(title, { status: 'completed', title }, await readSession(stores, sessionId)),
    )
}

function fork({ sessions }: StudioStores, id: string, threadId: string, end: number) {
  const origin = { runId: 'run', turn: 1, firstRunId: 'first', changes: [], instructions: AWKWARD }
  return sessions.create({ id, agentId: 'support', createdAt: 50, fork: origin, inherits: { threadId, end } })
}

const read = async ({ runs }: StudioStores, threadId: string, end = 99): Promise<string> =>
  (await runs.messages(threadId, end)).map(textOf).join(' ')

/** `a` has four messages, `b` leaves it after three, `c` leaves `b` after four, and `d` leaves `b` after one. */
async function family(stores: StudioStores): Promise<void> {
  await newSession(stores, 'a')
  await say(stores, 'a', 'a0', 'a1', 'a2', 'a3')
  await fork(stores, 'b', 'a', 3)
  await say(stores, 'b', 'b3', 'b4')
  await fork(stores, 'c', 'b', 4)
  await say(stores, 'c', 'c4')
  await fork(stores, 'd', 'b', 1)
  await say(stores, 'd', 'd1')
}

const THREADS = { a: 'a0 a1 a2 a3', b: 'a0 a1 a2 b3 b4', c: 'a0 a1 a2 b3 c4', d: 'a0 d1' }

export function forkSuite(open: Open): void {
  it('reads the messages of its ancestors, and then its own', async () => {
    const stores = open()
    await family(stores)
    await newSession(stores, 'other')
    for (const [id, thread] of Object.entries(THREADS)) expect(await read(stores, id)).toBe(thread)
    expect([await read(stores, 'c', 2), await read(stores, 'c', 4)]).toEqual(['a0 a1', 'a0 a1 a2 b3'])
    expect(await readSession(stores, 'c')).toMatchObject({ messageCount: 5, fork: { instructions: AWKWARD } })
    for (const id of ['a', 'd']) expect(ids(await stores.sessions.branches(id))).toEqual(['a', 'b', 'c', 'd'])
    expect(ids(await stores.sessions.branches('other'))).toEqual(['other'])
  })

  it.each(['abcd', 'dcba', 'badc', 'cadb'])(
    'stays whole, and leaves nothing, when deleted as %s',
    async (order) => {
      const stores = open()
      await family(stores)
      const left = new Map(Object.entries(THREADS))
      for (const gone of order) {
        await stores.sessions.delete(gone)
        left.delete(gone)
        for (const [id, thread] of left) expect(await read(stores, id)).toBe(thread)
        const stored = await Promise.all(Object.keys(THREADS).map((id) => read(stores, id)))
        const words = (threads: string[]): Set<string> => new Set(threads.join(' ').match(/\w+/g))
        expect(words(stored)).toEqual(words([...left.values()]))
      }
      await expect(fork(stores, 'late', 'a', 1)).rejects.toMatchObject({ code: 'not_found' })
      expect(await stores.sessions.get('late')).toBeUndefined()
    },
  )

  it('is whole or refused when its parent is deleted at the same moment', async () => {
    const [stores, other] = [open(), open()]
    for (const id of ['x', 'y', 'z']) {
      await newSession(stores, id)
      await say(stores, id, `${id}0`)
      const [made] = await Promise.allSettled([fork(other, `${id} fork`, id, 1), stores.sessions.delete(id)])
      expect(await read(stores, `${id} fork`)).toBe(made.status === 'fulfilled' ? `${id}0` : '')
    }
  })

  it('points the turns that it takes over to the stored messages', async () => {
    const stores = open()
    const first = start('first', { status: 'completed', title: 'Prompt' })
    first.events.push(reply('first', 2, 'Stored', 1))
    await stores.runs.write(first)
    const session = await fork(stores, 'fork', 'first', 2)
    const second = start('second', { title: 'Copy' }, { ...session, messageCount: 0 })
    Object.assign(second.events[0] ?? {}, {
      options: { fork: { tools: 'live', reusesBefore: 2, recorded: [] } },
    })
    second.events.push(reply('second', 2, 'Copy', 1), reply('second', 3, 'New', 2))
    await stores.runs.write(second)
    expect(await read(stores, 'fork')).toBe('Prompt Stored New')
    const said = (await stores.runs.events('second')).flatMap(
      (event) => ('message' in event && event.message) || [],
    )
    expect(said.map(textOf)).toEqual(['Prompt', 'Stored', 'New'])
  })

  it('keeps cases by agent', async () => {
    const { keptCases } = open()
    const kept = (id: string, expected = AWKWARD): KeptCase => {
      const calls = { expectedTools: [], toolResults: [], approvals: true }
      return { id, input: 'Hello', expected, ...calls, metadata: { keptAt: 'now' } }
    }
    await keptCases.put('support', kept('2', 'Old'))
    for (const id of ['2', '1']) await keptCases.put('support', kept(id))
    await keptCases.put('billing', kept('1'))
    expect(await keptCases.list('support')).toEqual([kept('1'), kept('2')])
    expect(await keptCases.agentIds()).toEqual(['billing', 'support'])
    expect([await keptCases.delete('billing', '1'), await keptCases.delete('billing', '1')]).toEqual([
      true,
      false,
    ])
    expect(await keptCases.agentIds()).toEqual(['support'])
  })
}
