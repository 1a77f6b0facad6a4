import type { AgentRef, Definition, Place, Posting, StudioStores } from '@greenroom/studio-types'
import { describe, expect, it } from 'vitest'
import type { Open } from './databases.ts'
import { AWKWARD } from './fixtures.ts'

const place: Place = { org: 'acme', env: 'sandbox' }
const desk: AgentRef = { ...place, name: 'desk' }
const NOON = Date.UTC(2027, 0, 15, 12)

function release({ control }: StudioStores, app = desk, at = NOON, instructions = AWKWARD) {
  const definition: Definition = { instructions, greeting: null, tools: [], collect: null }
  return control.change((tx) => tx.addRelease(app, { definition, author: AWKWARD, note: '', at }))
}

function setState({ control }: StudioStores, state: 'running' | 'stopped' | 'removed', now = NOON) {
  return control.change((tx) => tx.setState(desk, state, now))
}

async function usage({ control }: StudioStores) {
  return (await control.usage(place, '2027-01-01', '2027-02-01')).map(({ day, seconds }) => [day, seconds])
}

function recordSuite(open: Open): void {
  it('keeps records apart by kind, org and env, and finds them by name alone', async () => {
    const { control } = open()
    const keys = [desk, { ...desk, env: 'production' as const }, { org: 'other', name: 'desk' }]
    await control.change(async (tx) => {
      for (const key of keys) await tx.put('model', key, `${key.org} ${AWKWARD}`)
      await tx.put('model', { ...desk, name: 'a-b' }, 'first')
      await tx.put('settings', desk, {})
    })
    expect(await control.change((tx) => tx.put('model', desk, 'again'))).toBe(2)
    expect(await control.records('model', place)).toEqual([
      { ...desk, name: 'a-b', version: 1, value: 'first' },
      { ...desk, version: 2, value: 'again' },
    ])
    expect(await control.records('model', { org: 'other' })).toEqual([
      { org: 'other', name: 'desk', version: 1, value: `other ${AWKWARD}` },
    ])
    expect(await control.records('model', { name: 'desk' })).toHaveLength(3)
    expect(await control.change((tx) => tx.delete('model', desk))).toBe(true)
    expect(await control.change((tx) => tx.delete('model', desk))).toBe(false)
    expect(await control.records('model')).toHaveLength(3)
  })

  it('runs one change at a time across processes, and keeps nothing of one that throws', async () => {
    const [a, b] = [open(), open()]
    const count = ({ control }: StudioStores) =>
      control.change(async (tx) => tx.put('model', desk, `${(await tx.record('model', desk))?.value ?? ''}x`))
    for (let round = 0; round < 5; round++) await Promise.all([a, b].map(count))
    const spoiled = a.control.change(async (tx) => {
      await tx.put('model', desk, 'lost')
      throw new Error('No')
    })
    await expect(spoiled).rejects.toThrow('No')
    expect((await b.control.record('model', desk))?.value).toBe('x'.repeat(10))
  })
}

function appSuite(open: Open): void {
  it('numbers releases, and never gives a number out twice', async () => {
    const stores = open()
    const { control } = stores
    await release(stores)
    await setState(stores, 'stopped')
    expect(await release(stores, desk, NOON, 'Second')).toMatchObject({ release: 2, stopped: true })
    expect(await control.release(desk, 1)).toMatchObject({
      definition: { instructions: AWKWARD },
      author: AWKWARD,
    })
    expect(await control.newest()).toMatchObject([{ release: 2, definition: { instructions: 'Second' } }])
    expect(await control.releases(desk)).toMatchObject([{ release: 2, bytes: 67 }, { release: 1 }])
    expect(await control.newest({ ...place, env: 'production' })).toEqual([])

    await setState(stores, 'removed')
    expect([await control.countApps(place), await control.release(desk)]).toEqual([0, undefined])
    expect(await setState(stores, 'running')).toBe(false)
    await release(stores, desk, NOON + 1)
    expect(await control.apps(place)).toMatchObject([{ release: 3, stopped: false, createdAt: NOON + 1 }])
    expect(await control.releases(desk)).toHaveLength(1)
  })

  it('meters each second once, whichever processes ask and whatever their clocks say', async () => {
    const all = [open(), open(), open()] as const
    await release(all[0])
    for (let pass = 1; pass <= 6; pass++)
      await Promise.all(all.map(({ control }, skew) => control.meter(NOON + pass * 5000 - skew * 700)))
    await all[0].control.meter(NOON + 30_000)
    await setState(all[1], 'stopped', NOON + 20_000)
    await setState(all[1], 'running', NOON + 21_000)
    await all[2].control.meter(NOON + 31_000)
    expect(await usage(all[0])).toEqual([['2027-01-15', 31]])
  })

  it('needs no write to meter when no app runs', async () => {
    const [writer, other] = [open(), open()]
    await release(writer)
    await setState(writer, 'stopped')
    await other.ready()
    // On SQLite a write would wait for this transaction, and fail.
    await expect(writer.control.change(() => other.control.meter(NOON + 5000))).resolves.toBeUndefined()
  })

  it('splits at UTC midnight, caps a gap, skips a stop and outlasts a removal', async () => {
    const stores = open()
    const midnight = Date.UTC(2027, 0, 16)
    await release(stores)
    await stores.control.meter(midnight - 2000)
    await stores.control.meter(midnight + 3000)
    await setState(stores, 'stopped', midnight + 4500)
    await stores.control.meter(midnight + 10_000)
    await setState(stores, 'running', midnight + 20_000)
    await setState(stores, 'removed', midnight + 21_000)
    await stores.control.meter(midnight + 25_000)
    expect(await usage(stores)).toEqual([
      ['2027-01-15', 32],
      ['2027-01-16', 5.5],
    ])
  })
}

function deliverySuite(open: Open): void {
  const posting = (call: string): Posting => ({
    agent: 'desk',
    call,
    url: 'https://example.com/calls',
    headers: [],
    body: { text: AWKWARD },
  })

  it('lends a posting to one process at a time, and ignores one that comes back late', async () => {
    const [{ deliveries: a }, { deliveries: b }] = [open(), open()]
    await a.add(place, posting('c'), 'receiver', 0)
    await b.add(place, { ...posting('c'), body: {} }, 'receiver', 0)
    expect(await a.due(0, ['receiver'], 10)).toEqual([])
    expect(await a.due(0, [], 10)).toEqual([{ call: 'c', receiver: 'receiver' }])
    const claims = await Promise.all([a.claim(['c'], 0, 100), b.claim(['c'], 0, 100)])
    expect(claims.flat()).toEqual([{ ...place, attempt: 1, posting: posting('c') }])

    await b.retry('c', 50)
    expect(await b.claim(['c'], 99, 200)).toEqual([])
    expect(await b.claim(['c'], 100, 200)).toMatchObject([{ attempt: 2 }])
    await a.settle('c', 1, { status: 'failed', error: 'Late' })
    await b.settle('c', 2, { status: 'pending', error: AWKWARD, dueAt: 5000 })
    expect((await a.get('c'))?.delivery).toMatchObject({
      status: 'pending',
      error: AWKWARD,
      next_attempt_at: 5,
    })
  })

  it('lists the deliveries of a place, newest first and by status', async () => {
    const { deliveries } = open()
    for (const call of ['a', 'b', 'c']) await deliveries.add(place, posting(call), 'receiver', 0)
    await deliveries.add({ ...place, env: 'production' }, posting('d'), 'receiver', 0)
    await deliveries.claim(['b'], 0, 100)
    await deliveries.settle('b', 1, { status: 'failed', error: 'No' })
    const { items, nextCursor: cursor } = await deliveries.list({ ...place, limit: 2 })
    expect(items).toMatchObject([{ call: 'c' }, { call: 'b', status: 'failed', attempts: 1 }])
    expect(await deliveries.list({ ...place, limit: 2, cursor })).toMatchObject({ items: [{ call: 'a' }] })
    expect((await deliveries.list({ ...place, limit: 9, status: 'failed' })).items).toMatchObject([
      { call: 'b' },
    ])
  })
}

export function controlSuites(open: Open): void {
  describe('gateway records', () => recordSuite(open))
  describe('gateway apps', () => appSuite(open))
  describe('gateway deliveries', () => deliverySuite(open))
}
