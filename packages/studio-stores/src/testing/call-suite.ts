import type { CallSummary, CallWrite, Entry } from '@greenroom/studio-types'
import { expect, it } from 'vitest'
import type { Open } from './databases.ts'
import { AWKWARD } from './fixtures.ts'

const place = { org: 'default', env: 'sandbox' } as const
const ended = { reason: 'timeout', ended_by: 'platform', ended_at: 2, duration_s: 1 } as const

/** The write of entry `seq` of a call. */
function write(
  id: string,
  seq: number,
  changes: Partial<CallSummary> = {},
  from: string | null = null,
): CallWrite {
  const started = {
    ...({ channel: 'web', medium: 'text', direction: 'inbound', env: 'sandbox' } as const),
    ...{ from, to: null, caller: null, started_at: 1, today: '2026-01-01' },
  }
  const entry: Entry = {
    seq,
    ts: 1,
    call: id,
    agent: 'desk',
    ephemeral: false,
    type: 'turn.user',
    data: { text: AWKWARD, run: id },
  }
  const summary = { id, agent: 'desk', started, state: {}, turns: seq, ...changes }
  return { ...place, seq, summary, entries: [entry], expiresAt: 1000 }
}

export function callSuite(open: Open): void {
  it('takes each entry from one writer, and none after the end', async () => {
    const { calls } = open()
    for (const next of [write('a', 1), write('a', 2), write('a', 3, { ended })]) {
      const outcomes = await Promise.allSettled([calls.write(next), calls.write(next)])
      expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected'])
    }
    await expect(calls.write(write('a', 4))).rejects.toMatchObject({ code: 'conflict' })
    expect((await calls.entries('a')).map(({ seq, data }) => [seq, data])).toEqual(
      [1, 2, 3].map((seq) => [seq, { text: AWKWARD, run: 'a' }]),
    )
    const verdicts = [{ judge: 'Polite', outcome: 'held', reason: AWKWARD } as const]
    await calls.setVerdicts('a', verdicts)
    expect(await calls.get('a')).toMatchObject({ ...place, seq: 3, summary: { ended, verdicts } })
  })

  it('counts a call as abandoned once it is open past its expiry', async () => {
    const { calls } = open()
    await Promise.all(
      [write('a', 1), write('b', 1), write('c', 1, { ended })].map((each) => calls.write(each)),
    )
    await calls.renew(['b', 'c'], 3000)
    const abandoned = async (now: number): Promise<string[]> =>
      (await calls.abandoned(now, 10)).map(({ summary }) => summary.id).sort()
    expect([await abandoned(999), await abandoned(2000), await abandoned(4000)]).toEqual([
      [],
      ['a'],
      ['a', 'b'],
    ])
  })

  it('lists by place, agent and contact', async () => {
    const { calls } = open()
    const all = [write('a', 1, {}, AWKWARD), write('b', 1, { agent: 'shop' }, AWKWARD), write('c', 1)]
    for (const each of [...all, { ...write('d', 1, {}, AWKWARD), org: 'other' }]) await calls.write(each)
    const first = await calls.list({ ...place, limit: 2 })
    const rest = await calls.list({ ...place, limit: 2, cursor: first.nextCursor })
    expect([...first.items, ...rest.items].map(({ id }) => id)).toEqual(['c', 'b', 'a'])
    expect((await calls.list({ ...place, agent: 'shop', limit: 9 })).items).toMatchObject([{ id: 'b' }])
    expect(await calls.from({ ...place, name: 'desk' }, AWKWARD, 9)).toMatchObject([{ id: 'a' }])
  })
}
