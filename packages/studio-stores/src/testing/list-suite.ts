import type { RunFilter, RunRecord } from '@greenroom/studio-types'
import { expect, it } from 'vitest'
import type { Open } from './databases.ts'
import { AWKWARD, ids, newSession, pageThrough, readSession, start } from './fixtures.ts'

type Filter = Omit<RunFilter, 'limit'>

const CRITERIA: [Filter, (run: RunRecord) => boolean][] = [
  [{ kind: 'agent' }, (run) => run.kind === 'agent'],
  [{ statuses: ['failed', 'cancelled'] }, (run) => run.status !== 'completed'],
  [{ targetId: 'sales' }, (run) => run.targetId === 'sales'],
  [{ sessionId: 'session' }, (run) => run.sessionId === 'session'],
  [{ q: 'refund' }, (run) => run.title === 'Refund'],
  [{ parentId: 'run 0' }, (run) => run.parentId === 'run 0'],
]

export function listSuite(open: Open): void {
  it('pages through runs, newest first, under every combination of filters', async () => {
    const stores = open()
    await newSession(stores, 'session')
    const stored: RunRecord[] = []
    // Bit n of a number says whether its run meets, or its filter has, criterion n.
    const combinations = [...Array(2 ** CRITERIA.length).keys()]
    for (const bits of combinations) {
      const fields: Partial<RunRecord> = {
        kind: bits & 1 ? 'agent' : 'tool',
        status: bits & 2 ? (bits % 3 ? 'failed' : 'cancelled') : 'completed',
        targetId: bits & 4 ? 'sales' : 'support',
        title: bits & 16 ? 'Refund' : 'Parcel',
        parentId: bits & 32 ? 'run 0' : undefined,
      }
      const write = start(`run ${bits}`, fields, bits & 8 ? await readSession(stores, 'session') : undefined)
      await stores.runs.write(write)
      stored.unshift(write.run)
    }
    for (const bits of combinations) {
      const chosen = CRITERIA.filter((_, n) => bits & (1 << n))
      const filter: Filter = Object.assign({}, ...chosen.map(([part]) => part))
      const expected = stored.filter(
        (run) => run.parentId === filter.parentId && chosen.every(([, meets]) => meets(run)),
      )
      const listed = await pageThrough((cursor) => stores.runs.list({ ...filter, limit: 4, cursor }))
      expect(listed, JSON.stringify(filter)).toEqual(ids(expected))
    }
    expect(await stores.counts()).toEqual({ sessions: 1, agent: 16, tool: 16 })
  })

  it('pages through sessions by their last update, ties included', async () => {
    const stores = open()
    const { sessions } = stores
    for (const id of ['a', 'b', 'c', 'd']) await newSession(stores, id)
    await sessions.create({ id: 'e', agentId: 'sales', createdAt: 10 })
    await stores.runs.write(start('run', {}, await readSession(stores, 'b')))
    const list = async (agentId?: string) =>
      (await pageThrough((cursor) => sessions.list({ agentId, limit: 2, cursor }))).join('')
    expect([await list(), await list('support'), await list('sales')]).toEqual(['bdcae', 'bdca', 'e'])
  })

  it('refuses a cursor that it did not give out', async () => {
    const { runs, sessions, pauses } = open()
    for (const store of [runs, sessions, pauses]) {
      for (const cursor of ['nonsense', '-1', AWKWARD])
        await expect(store.list({ limit: 1, cursor })).rejects.toMatchObject({ code: 'bad_request' })
    }
  })
}
