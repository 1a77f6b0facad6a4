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

/** The write that begins step number `stepOrder`, in a run that has only made such writes. */
function handover(stepOrder: number): StepWrite {
  const lastSeq = 1 + 2 * stepOrder
  const step = { stepName: 'count', attempt: 0 }
  const events = [
    event('run', lastSeq - 1, { type: 'step_end', ...step, stepOrder: stepOrder - 1, status: 'succeeded' }),
    event('run', lastSeq, { type: 'step_start', ...step, stepOrder, input: AWKWARD }),
  ]
  const write = move(lastSeq, { events, isHandover: true })
  write.run.spanCount = stepOrder
  return write
}

export function stepSuite(open: Open): void {
  it('shows where handovers have taken a run', async () => {
    const { steps, runs } = open()
    await steps.write(create())
    await steps.write(handover(1))
    const { run, state } = handover(2)
    await steps.write(handover(2))
    const stored = await steps.get('run')
    if (stored?.handedTo)
      expect(stored).toMatchObject({ state: '1', handedTo: { seq: 5, stepOrder: 2, input: AWKWARD } })
    else expect(stored?.state).toBe(state)
    const { items } = await runs.list({ limit: 9 })
    expect([stored?.run, await runs.get('run'), ...items]).toEqual([run, run, run])

    await steps.write(move(6))
    const later = await steps.get('run')
    expect([later?.state, later?.handedTo]).toEqual(['6', undefined])
  })

  it('lets a handover or a takeover through, but never both', async () => {
    const [owner, other] = [open().steps, open().steps]
    await owner.write(create())
    const lease = { owner: 'second', until: 2000 }
    await owner.write(handover(1))
    await expect(other.write(move(2, { lease }))).rejects.toMatchObject(CONFLICT)
    for (let stepOrder = 2, fence = 0; stepOrder < 20; stepOrder++) {
      const write = { ...handover(stepOrder), fence }
      const outcomes = await Promise.allSettled([
        owner.write(write),
        other.write({ ...write, lease, isHandover: false }),
      ])
      expect(outcomes.filter(({ status }) => status === 'rejected')).toMatchObject([{ reason: CONFLICT }])
      if (outcomes[1]?.status === 'fulfilled') fence++
    }
    await expect(owner.write({ ...handover(20), fence: -1 })).rejects.toMatchObject(CONFLICT)
  })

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
