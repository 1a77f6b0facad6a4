import { expect, it } from 'vitest'
import type { Open } from './databases.ts'
import { AWKWARD, advance, ids, newSession, pageThrough, readSession, reply, start } from './fixtures.ts'

export function searchSuite(open: Open): void {
  it('wants every word as a prefix, in a title, a name or a message', async () => {
    const { runs } = open()
    const find = async (q: string) => ids(await runs.list({ limit: 9, q }))
    await runs.write(start('a', { title: 'Refund order A-1042', name: 'Nightly' }))
    await runs.write(start('b', { title: 'Where is my order?' }))
    expect(await find('ORD')).toEqual(['b', 'a'])
    expect(await find('night a-104 ref')).toEqual(['a'])
    expect(await find('refund where')).toEqual([])
    expect(await find('fund')).toEqual([])
    expect(await find('  ')).toEqual(['b', 'a'])

    await runs.write(advance('b', {}, { events: [reply('b', 2, 'It is in Zürich, 東京都の倉庫', 1)] }))
    for (const q of ['zurich where', 'ZU\u0308R', '倉庫']) expect(await find(q), q).toEqual(['b'])
  })

  it('reads nothing as query syntax', async () => {
    const { runs } = open()
    await runs.write(start('a', { title: `apples ${AWKWARD}` }))
    const find = async (q: string) => ids(await runs.list({ limit: 9, q }))
    for (const q of [AWKWARD, '"apples', '-apples', '!apples:*', "(apples')\\"])
      expect(await find(q), q).toEqual(['a'])
    for (const q of ['apples OR pears', 'apples | pears', 'words:apples', '*', '%', '\0'])
      expect(await find(q), q).toEqual([])
  })

  it('finds a session by its title or by any of its runs', async () => {
    const stores = open()
    const { runs, sessions } = stores
    const find = async (q: string, agentId?: string) => ids(await sessions.list({ limit: 9, q, agentId }))
    await newSession(stores, 'empty', 'Billing notes')
    await newSession(stores, 'chat', 'Delivery')
    for (const title of ['Parcel', 'Billing'])
      await runs.write(start(title, { title, status: 'completed' }, await readSession(stores, 'chat')))
    expect(await find('bill')).toEqual(['chat', 'empty'])
    expect(await find('bill', 'sales')).toEqual([])
    expect(await find('parcel')).toEqual(['chat'])
    expect(ids(await runs.list({ limit: 9, q: 'parcel' }))).toEqual(['Parcel'])

    await sessions.update('chat', { title: 'Shipping' })
    expect([await find('delivery'), await find('shipping')]).toEqual([[], ['chat']])
  })

  it('catches up with many runs, and with a very long message', async () => {
    const stores = open()
    const titles = Array.from({ length: 450 }, (_, i) => `Order ${i}`)
    const chat = async (title: string) =>
      stores.runs.write(start(title, { title }, await newSession(stores, title)))
    await Promise.all(titles.map(chat))
    const long = Array.from({ length: 200_000 }, (_, i) => `word${i}`).join(' ')
    await stores.runs.write({
      ...start('long'),
      events: [reply('long', 1, `${'x'.repeat(5000)} ${long}`, 0)],
    })
    const { runs, sessions } = open()
    for (const store of [runs, sessions]) {
      const found = await pageThrough((cursor) => store.list({ limit: 100, q: 'order', cursor }))
      expect(found).toEqual(titles.toReversed())
    }
    expect(ids(await runs.list({ limit: 9, q: 'word999 xxx' }))).toEqual(['long'])
  })
}
