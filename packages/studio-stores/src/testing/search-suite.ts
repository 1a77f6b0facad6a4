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

  it('finds a prefix however many words it begins', async () => {
    const { runs } = open()
    const titles = Array.from({ length: 20 }, (_, i) => `größe${String.fromCharCode(97 + i)}`)
    for (const [index, title] of titles.entries()) {
      await runs.write(start(title, { title }))
      expect(ids(await runs.list({ limit: 99, q: 'größe' }))).toEqual(titles.slice(0, index + 1).reverse())
    }
  })

  it('finds sessions, old and new, by a word that thousands of runs have', async () => {
    const stores = open()
    const chat = async (id: string, title: string) =>
      stores.runs.write(start(id, { title, status: 'completed' }, await newSession(stores, id, 'Chat')))
    await chat('old', 'Order')
    await Promise.all(Array.from({ length: 300 }, (_, i) => newSession(stores, `other ${i}`, 'Parcel')))
    await Promise.all(
      Array.from({ length: 2100 }, (_, i) => stores.runs.write(start(`${i}`, { title: 'Order' }))),
    )
    await chat('by run', 'Order')
    await chat('unrelated', 'Parcel')
    await newSession(stores, 'by title', 'Orders')
    const all = ids(await stores.sessions.list({ limit: 999 }))
    for (const limit of [1, 9]) {
      const found = await pageThrough((cursor) => stores.sessions.list({ limit, cursor, q: 'order' }))
      expect(found).toEqual(all.filter((id) => ['old', 'by run', 'by title'].includes(id)))
    }
  })

  it('finds each of many large runs, which no one batch can hold', async () => {
    const { runs } = open()
    const names = Array.from({ length: 25 }, (_, i) => `large${i}x`)
    const text = (name: string) => `${'filler, '.repeat(40_000)}${name}`
    await Promise.all(names.map((id) => runs.write({ ...start(id), events: [reply(id, 1, text(id), 0)] })))
    expect(ids(await runs.list({ limit: 99, q: 'filler large' })).sort()).toEqual(names.toSorted())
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
