import type { StepWrite } from '@greenroom/studio-types'
import { expect, it } from 'vitest'
import type { Open } from './databases.ts'
import { AWKWARD, CONFLICT, event, LEASE, runRecord } from './fixtures.ts'

const address = { name: 'paid', correlationId: 'order' }

/** The write that takes a run to event `lastSeq`. */
function move(lastSeq: number, rest: Partial<StepWrite> = {}): StepWrite {
  const run = runRecord('run', { kind: 'steps', lastSeq, status: rest.waitFor ? 'paused' : 'running' })
  return {
    run,
    fence: 0,
    events: [event('run', lastSeq, { type: 'run_resume' })],
    state: `${lastSeq}`,
    ...rest,
  }
}

const create = (): StepWrite => move(1, { origin: '{}', lease: LEASE })
const pause = (): StepWrite => move(2, { release: {}, waitFor: { ...address, pauseId: 'pause' } })

export function stepSuite(open: Open): void {
  it('commits state and journal together, and nothing from a stale owner', async () => {
    const { steps, runs } = open()
    await steps.write(create())
    await steps.write(move(2, { lease: { owner: 'second', until: 2000 } }))
    await expect(steps.write(move(3))).rejects.toMatchObject(CONFLICT)
    expect(await steps.get('run')).toMatchObject({ fence: 1, state: '2', dueAt: 2000 })
    expect(await runs.events('run')).toHaveLength(2)
  })

  it('keeps an early signal for the pause that follows', async () => {
    const { steps } = open()
    await steps.write(create())
    expect(await steps.send({ ...address, payload: AWKWARD })).toEqual({ runIds: [], kept: true })
    expect(await steps.write(pause())).toEqual(['run'])
    expect((await steps.get('run'))?.signal).toEqual({ payload: AWKWARD })
  })

  it('delivers one of several repeats of a signal', async () => {
    const { steps } = open()
    await steps.write(create())
    await steps.write(pause())
    const deliveries = await Promise.all(
      [steps, open().steps].map((each) => each.send({ ...address, payload: 1 })),
    )
    expect(deliveries.flatMap(({ runIds }) => runIds)).toEqual(['run'])
    expect(deliveries.some(({ kept }) => kept)).toBe(false)
  })
}
