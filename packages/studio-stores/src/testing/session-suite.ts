import { userMessage } from '@greenroom/studio-types/views'
import { expect, it } from 'vitest'
import type { Open } from './databases.ts'
import {
  AWKWARD,
  advance,
  approval,
  CONFLICT,
  event,
  newSession,
  readSession,
  reply,
  runRecord,
  start,
} from './fixtures.ts'

export function sessionSuite(open: Open): void {
  it('creates and edits a session', async () => {
    const { sessions } = open()
    const given = {
      id: 'session',
      agentId: 'support',
      title: AWKWARD,
      metadata: { a: AWKWARD },
      createdAt: 50,
    }
    const expected = { ...given, updatedAt: 50, messageCount: 0, logCount: 1, totalTokens: 0, cost: 0 }
    expect(await sessions.create(given)).toEqual(expected)
    expect(await sessions.get('session')).toEqual(expected)
    await expect(sessions.create(given)).rejects.toMatchObject(CONFLICT)

    expect(await sessions.update('session', { title: 'New' })).toMatchObject({
      title: 'New',
      metadata: given.metadata,
    })
    await sessions.update('session', { metadata: { b: 1 } })
    expect(await sessions.get('session')).toEqual({
      ...expected,
      title: 'New',
      metadata: { b: 1 },
      updatedAt: expect.any(Number),
    })
    expect(await sessions.update('missing', { title: 'New' })).toBeUndefined()
  })

  it('changes metadata by a function, losing no change that is made at the same time', async () => {
    const stores = open()
    await newSession(stores, 'session', 'Mine')
    const add = (key: string): Promise<unknown> =>
      stores.sessions.update('session', { title: undefined, metadata: (stored) => ({ ...stored, [key]: 1 }) })
    await Promise.all([add('a'), add('b')])
    await stores.sessions.update('session', { metadata: undefined })
    expect(await readSession(stores, 'session')).toMatchObject({ title: 'Mine', metadata: { a: 1, b: 1 } })
  })

  it('takes its title from its first run, unless it has one', async () => {
    const stores = open()
    const fields = { title: 'x'.repeat(100) }
    await stores.runs.write(start('a', fields, await newSession(stores, 'untitled')))
    await stores.runs.write(start('b', fields, await newSession(stores, 'titled', 'Mine')))
    expect(await readSession(stores, 'untitled')).toMatchObject({ title: `${'x'.repeat(71)}…` })
    expect(await readSession(stores, 'titled')).toMatchObject({ title: 'Mine' })
  })

  it('adds up its runs, and has no cost once one is unknown', async () => {
    const stores = open()
    await stores.runs.write(start('run', {}, await newSession(stores, 'session')))
    const add = async (addedCost: number | null, status: 'running' | 'completed' = 'running') => {
      const session = { messageCount: 2, logCount: 7, addedTokens: 10, addedCost }
      await stores.runs.write(advance('run', { sessionId: 'session', status }, { session }))
      return readSession(stores, 'session')
    }
    await add(0.25)
    expect(await add(0.5)).toMatchObject({ messageCount: 2, logCount: 7, totalTokens: 20, cost: 0.75 })
    await add(null)
    const last = await add(1, 'completed')
    expect(last.cost).toBeUndefined()
    expect(last.lastRun).toEqual({ id: 'run', status: 'completed' })
    expect(last.updatedAt).toBeGreaterThan(last.createdAt)
  })

  it.each(['running', 'paused'] as const)(
    'is neither run again nor deleted while a run is %s',
    async (status) => {
      const stores = open()
      await stores.runs.write(start('first', { status }, await newSession(stores, 'session')))
      const second = start('second', {}, await readSession(stores, 'session'))
      await expect(stores.runs.write(second)).rejects.toMatchObject(CONFLICT)
      await expect(stores.sessions.delete('session')).rejects.toMatchObject(CONFLICT)
      expect(await stores.runs.get('second')).toBeUndefined()
    },
  )

  it('lets in one of several runs that read the same history', async () => {
    const stores = open()
    const session = await newSession(stores, 'session')
    const writes = [stores, stores, open(), open()].map(({ runs }, i) =>
      runs.write(start(`run ${i}`, { status: 'completed' }, session)),
    )
    const refusals = (await Promise.allSettled(writes)).filter(({ status }) => status === 'rejected')
    expect(refusals).toMatchObject(Array(3).fill({ reason: CONFLICT }))
    expect(await stores.runs.messages('session', 9)).toHaveLength(1)
  })

  it('gives the journals of its runs, or of those that wrote some logs', async () => {
    const stores = open()
    await newSession(stores, 'session')
    for (const id of ['c', 'b', 'a'])
      await stores.runs.write(start(id, { status: 'completed' }, await readSession(stores, 'session')))
    const runsIn = async (logs?: { from: number; to: number }) =>
      (await stores.sessions.journals('session', logs)).map((journal) => journal[0]?.runId)
    expect(await runsIn()).toEqual(['c', 'b', 'a'])
    expect(await runsIn({ from: 3, to: 5 })).toEqual(['b'])
    expect(await runsIn({ from: 2, to: 4 })).toEqual(['c', 'b'])
    expect(await runsIn({ from: 7, to: Infinity })).toEqual([])
    expect((await stores.sessions.journals('session'))[1]).toEqual(await stores.runs.events('b'))
  })

  it('replaces a message in its history and its journal alike', async () => {
    const stores = open()
    await stores.runs.write(start('run', {}, await newSession(stores, 'session')))
    const message = userMessage(AWKWARD)
    await stores.sessions.replaceMessage('session', 0, message)
    expect(await stores.runs.messages('session', 9)).toEqual([message])
    expect(await stores.runs.events('run')).toMatchObject([{ message }])
    await expect(stores.sessions.replaceMessage('session', 1, message)).rejects.toMatchObject({
      code: 'not_found',
    })
  })

  it('is deleted with all that belongs to it, and nothing else', async () => {
    const stores = open()
    const { runs, sessions, pauses } = stores
    for (const id of ['kept', 'gone']) {
      const write = start(`${id} run`, { status: 'failed', title: 'Parcel' }, await newSession(stores, id))
      const { run } = write
      const pause = approval(`${id} pause`, run.id, { sessionId: id })
      write.events.push(
        reply(`${id} nested`, 2, 'Inner', 0),
        event(run.id, 3, { type: 'pause_start', pause }),
      )
      write.children = [runRecord(`${id} nested`, { parentId: run.id, rootId: run.id, status: 'completed' })]
      write.drafts = [{ runId: run.id, turn: 1, reasoning: '', text: 'Half' }]
      write.setups = new Map([[`${id}.hash`, { instructions: id, documents: [], tools: [] }]])
      await runs.write(write)
    }
    const traces = async (id: string) => [
      await sessions.get(id),
      await runs.setup(`${id}.hash`),
      await runs.get(`${id} run`),
      await runs.get(`${id} nested`),
      await pauses.get(`${id} pause`),
      (await runs.events(`${id} run`))[0],
      (await runs.drafts(`${id} run`))[0],
      (await runs.messages(id, 9))[0],
      (await runs.messages(`${id} nested`, 9))[0],
    ]
    expect((await sessions.list({ limit: 9, q: 'parcel' })).items).toHaveLength(2)

    expect([await sessions.delete('gone'), await sessions.delete('gone')]).toEqual([true, false])
    expect((await traces('gone')).filter(Boolean)).toEqual([])
    expect(await traces('kept')).not.toContain(undefined)
    expect(await stores.counts()).toEqual({ sessions: 1, agent: 1 })
    await newSession(stores, 'later')
    expect((await sessions.list({ limit: 9, q: 'parcel' })).items).toMatchObject([{ id: 'kept' }])
  })
}
