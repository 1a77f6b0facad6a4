import type { RunClaim, RunStore } from '@greenroom/studio-types'
import { expect, it } from 'vitest'
import type { Open } from './databases.ts'
import {
  advance,
  CONFLICT,
  ids,
  LEASE,
  newSession,
  readSession,
  reply,
  runRecord,
  start,
} from './fixtures.ts'

const takeOver: RunClaim = { runId: 'run', from: ['running'], lease: { owner: 'second', until: 9000 } }

async function dueAt(runs: RunStore, now: number): Promise<string[]> {
  return ids(await runs.due({ kinds: ['agent'], now, limit: 9 }))
}

export function ownershipSuite(open: Open): void {
  it('fences out an owner whose run was taken', async () => {
    const { runs } = open()
    await runs.write(start('run'))
    expect(await runs.claim({ ...takeOver, expiredBefore: LEASE.until })).toBeUndefined()
    const claimed = await open().runs.claim({ ...takeOver, expiredBefore: LEASE.until + 1 })
    expect(claimed).toMatchObject({ run: { id: 'run', status: 'running' }, fence: 1 })

    const late = advance('run', { status: 'completed' }, { events: [reply('run', 2, 'Late', 1)] })
    await expect(runs.write(late)).rejects.toMatchObject(CONFLICT)
    expect(await runs.renew(LEASE, ['run'])).toEqual([])
    expect(await runs.events('run')).toHaveLength(1)
    await runs.write({ ...late, fence: 1 })
    expect(await runs.events('run')).toHaveLength(2)
  })

  it('refuses a claim for a fence that the run has left behind', async () => {
    const { runs } = open()
    await runs.write(start('run'))
    const claim = () => runs.claim({ runId: 'run', from: ['running'], lease: LEASE, fence: 0 })
    expect((await claim())?.fence).toBe(1)
    expect(await claim()).toBeUndefined()
  })

  it('gives a run to one of several claimants', async () => {
    const { runs } = open()
    await runs.write(start('run', { status: 'paused' }))
    const claims = [runs, runs, open().runs, open().runs].map((it) =>
      it.claim({ ...takeOver, from: ['paused'] }),
    )
    expect((await Promise.all(claims)).filter(Boolean)).toHaveLength(1)
    expect(await runs.get('run')).toMatchObject({ status: 'running' })
  })

  it('holds a lease only while the run is running and renewed', async () => {
    const { runs } = open()
    for (const id of ['renewed', 'silent', 'ended']) await runs.write(start(id))
    await runs.write(start('other kind', { kind: 'tool' }))
    await runs.write(advance('ended', { status: 'completed' }))
    expect(await runs.renew({ ...LEASE, until: 5000 }, ['renewed', 'ended', 'missing'])).toEqual(['renewed'])
    expect(await dueAt(runs, 999)).toEqual([])
    expect(await dueAt(runs, 2000)).toEqual(['silent'])
    expect(await runs.due({ kinds: ['agent', 'tool'], now: 6000, limit: 2 })).toHaveLength(2)
  })

  it('keeps the earliest wake time until the run is claimed', async () => {
    const { runs } = open()
    const pause = (wakeAt?: number, fence = 0) => advance('run', { status: 'paused' }, { wakeAt, fence })
    await runs.write(start('run'))
    for (const wakeAt of [5000, 3000, 4000, undefined]) await runs.write(pause(wakeAt))
    expect(await dueAt(runs, 2999)).toEqual([])
    expect(await dueAt(runs, 3000)).toEqual(['run'])
    await runs.claim({ ...takeOver, from: ['paused'] })
    await runs.write(pause(undefined, 1))
    expect(await dueAt(runs, 99_999)).toEqual([])
  })

  it('never hands out a nested run', async () => {
    const { runs } = open()
    await runs.write({ ...start('root'), children: [runRecord('run', { parentId: 'root', rootId: 'root' })] })
    expect(await dueAt(runs, 99_999)).toEqual(['root'])
    expect(await runs.claim(takeOver)).toBeUndefined()
  })

  it('either resumes a run or starts the next one of its session', async () => {
    const [stores, rival] = [open(), open()]
    const interrupt = async (id: string) => {
      await stores.runs.write(start(id, { status: 'interrupted' }, await newSession(stores, id)))
      const next = start(`after ${id}`, {}, await readSession(stores, id))
      return {
        resume: () => stores.runs.claim({ ...takeOver, runId: id, from: ['interrupted'] }).then(Boolean),
        goOn: () =>
          rival.runs.write(next).then(
            () => true,
            () => false,
          ),
      }
    }
    const [a, b, c] = [await interrupt('a'), await interrupt('b'), await interrupt('c')]
    expect([await a.resume(), await a.goOn()]).toEqual([true, false])
    expect([await b.goOn(), await b.resume()]).toEqual([true, false])
    expect((await Promise.all([c.resume(), c.goOn()])).sort()).toEqual([false, true])
    expect(await readSession(stores, 'a')).toMatchObject({ lastRun: { id: 'a', status: 'running' } })
  })
}
