import type { Pause, PauseFilter, RunStore } from '@greenroom/studio-types'
import { expect, it } from 'vitest'
import type { Open } from './databases.ts'
import { AWKWARD, advance, approval, event, ids, pageThrough, start } from './fixtures.ts'

function startWith(runs: RunStore, runId: string, ...pauses: Pause[]): Promise<void> {
  const write = start(runId)
  write.events.push(...pauses.map((pause, i) => event(runId, i + 2, { type: 'pause_start', pause })))
  return runs.write(write)
}

export function pauseSuite(open: Open): void {
  it('lets exactly one of several decisions through', async () => {
    const stores = open()
    await startWith(stores.runs, 'run', approval('pause', 'run'))
    const decision = (i: number) =>
      approval('pause', 'run', { status: 'approved', reason: `${i} ${AWKWARD}` })
    const won = await Promise.all(
      [stores, stores, open(), open()].map((it, i) => it.pauses.resolve(decision(i))),
    )
    expect(won.filter(Boolean)).toHaveLength(1)
    expect(await stores.pauses.get('pause')).toEqual(decision(won.indexOf(true)))
    expect(await stores.pauses.resolve(approval('missing', 'run', { status: 'approved' }))).toBe(false)
  })

  it('wakes a run that was decided before it had paused', async () => {
    const { runs, pauses } = open()
    await startWith(runs, 'run', approval('pause', 'run'))
    await pauses.resolve(approval('pause', 'run', { status: 'approved' }))
    const due = async () => ids(await runs.due({ kinds: ['agent'], now: 1, limit: 9 }))
    expect(await due()).toEqual([])
    await runs.write(advance('run', { status: 'paused' }, { wakeAt: 5000 }))
    expect(await due()).toEqual(['run'])
  })

  it('lets the journal end only a pause that is pending', async () => {
    const { runs, pauses } = open()
    await startWith(runs, 'run', approval('decided', 'run'), approval('open', 'run'))
    await pauses.resolve(approval('decided', 'run', { status: 'rejected' }))
    const events = ['decided', 'open'].map((id, i) =>
      event('run', i + 4, { type: 'pause_end', pause: approval(id, 'run', { status: 'cancelled' }) }),
    )
    await runs.write(advance('run', { status: 'cancelled' }, { events }))
    expect((await pauses.list({ limit: 9 })).items).toMatchObject([
      { status: 'rejected' },
      { status: 'cancelled' },
    ])
  })

  it('lists the oldest first, by any filter', async () => {
    const { runs, pauses } = open()
    const question: Pause = { ...approval('c', 'one'), status: 'pending', questions: [] }
    await startWith(runs, 'one', approval('d', 'one'), question)
    await startWith(
      runs,
      'two',
      approval('b', 'two', { sessionId: 's' }),
      approval('a', 'two', { agentId: 'sales' }),
    )
    await pauses.resolve(approval('d', 'one', { status: 'approved' }))
    const list = async (filter: Omit<PauseFilter, 'limit'>) =>
      (await pageThrough((cursor) => pauses.list({ ...filter, limit: 1, cursor }))).join('')
    expect(await list({})).toBe('dcba')
    expect(await list({ kind: 'question' })).toBe('c')
    expect(await list({ kind: 'approval', status: 'pending' })).toBe('ba')
    expect(await list({ status: 'resolved' })).toBe('d')
    expect(await list({ runId: 'one', status: 'pending' })).toBe('c')
    expect(await list({ agentId: 'support' })).toBe('dcb')
    expect(await list({ runId: 'two', agentId: 'sales' })).toBe('a')
    expect(await list({ sessionId: 's' })).toBe('b')
  })
}
