import type { RunRecord } from '@greenroom/studio-types'
import { addTally, emptyTally, noUsage, statsOf } from '@greenroom/studio-types/views'
import { expect, it } from 'vitest'
import type { Open } from './databases.ts'

const HOUR = 3_600_000

async function allPages<Item>(
  read: (cursor?: string) => Promise<{ items: Item[]; nextCursor?: string; total: number }>,
): Promise<Item[]> {
  const items: Item[] = []
  for (let page = await read(); ; page = await read(page.nextCursor)) {
    items.push(...page.items)
    if (page.nextCursor) continue
    expect(page.total).toBe(items.length)
    return items
  }
}

export function directorySuite(open: Open): void {
  it('agrees with the sessions themselves as they are made, moved and deleted', async () => {
    const { sessions, rollups } = open()
    const model = new Map<string, { agentId: string; userId: string }>()

    async function check(): Promise<void> {
      for (const agentIds of [undefined, ['a0'], ['a1', 'a2'], []]) {
        const covered = [...model].filter(([, { agentId }]) => agentIds?.includes(agentId) ?? true)
        const conversations = await allPages((cursor) =>
          rollups.sessions.listConversations({ limit: 100, cursor, agentIds }),
        )
        expect(conversations.map(({ ref }) => ref).sort()).toEqual(covered.map(([id]) => id).sort())
        const times = conversations.map(({ updatedAt }) => updatedAt)
        expect(times).toEqual(times.toSorted().reverse())

        const users = await allPages((cursor) => rollups.sessions.listUsers({ limit: 7, cursor, agentIds }))
        expect(users.map(({ userId }) => userId).sort()).toEqual(
          [...new Set(covered.map(([, { userId }]) => userId))].sort(),
        )
        for (const user of users) {
          const own = conversations.filter(({ userId }) => userId === user.userId)
          expect(user).toMatchObject({
            conversationCount: own.length,
            agentIds: [...new Set(own.flatMap((each) => each.agentIds))].sort(),
            lastInteractionAt: own[0]?.updatedAt,
          })
        }
        const ofOne = await allPages((cursor) =>
          rollups.sessions.listConversations({ limit: 4, cursor, agentIds, userId: 'u3' }),
        )
        expect(ofOne).toEqual(conversations.filter(({ userId }) => userId === 'u3'))
      }
    }

    const numbers = Array.from({ length: 300 }, (_, n) => n)
    await Promise.all(
      numbers.map((n) => {
        const session = { agentId: `a${n % 3}`, userId: `u${n % 2 ? n % 20 : n % 9}` }
        model.set(`s${n}`, session)
        return sessions.create({
          id: `s${n}`,
          agentId: session.agentId,
          metadata: { userId: session.userId },
          createdAt: 1000 + (n % 50),
        })
      }),
    )
    await check()
    await Promise.all(
      [...model].map(([id, session], n) => {
        if (session.userId === 'u5' || n > 280) return model.delete(id) && sessions.delete(id)
        if (n % 7) return undefined
        session.userId = 'default'
        return sessions.update(id, { metadata: {} })
      }),
    )
    model.set('s299', { agentId: 'a0', userId: 'u3' })
    await sessions.create({ id: 's299', agentId: 'a0', metadata: { userId: 'u3' }, createdAt: 5 })
    await check()
    await expect(rollups.sessions.listUsers({ limit: 1, cursor: 'nonsense' })).rejects.toMatchObject({
      code: 'bad_request',
    })
  })
}

export function tallySuite(open: Open): void {
  it('counts each ended agent run once, however many readers catch up', async () => {
    const stores = open()
    const usage = { ...noUsage, inputTokens: 3, outputTokens: 1, totalTokens: 4 }
    const base: RunRecord = {
      id: '',
      kind: 'agent',
      targetId: 'a',
      status: 'completed',
      usage,
      cost: 0.5,
      spanCount: 0,
      lastSeq: 0,
      startedAt: HOUR,
    }
    const create = { lease: { owner: 'test', until: Date.now() + HOUR } }
    const write = (run: Partial<RunRecord>) =>
      stores.runs.write({ run: { ...base, ...run }, fence: 0, events: [], create })
    const read = async (query: { agentId?: string; from?: number } = {}) =>
      statsOf(
        (await stores.rollups.tallies({ stepMs: HOUR, from: 0, ...query }))
          .map(({ tally }) => tally)
          .reduce(addTally, emptyTally()),
      )

    await Promise.all([
      ...Array.from({ length: 300 }, (_, n) => write({ id: `r${n}`, endedAt: HOUR + (n + 1) * 10 })),
      write({ id: 'failed', targetId: 'b', status: 'failed', cost: undefined, endedAt: 3 * HOUR }),
      write({ id: 'late', status: 'running' }),
      write({ id: 'tool', kind: 'tool', endedAt: HOUR }),
      write({ id: 'child', parentId: 'r1', endedAt: HOUR }),
    ])
    const [stats] = await Promise.all([read(), read(), stores.rollups.advance()])
    expect(stats).toMatchObject({ runs: 301, errors: 1, inputTokens: 903, cost: 150, unpricedRuns: 1 })
    for (const [name, exact] of [
      ['p50', 1500],
      ['p95', 2850],
      ['p99', 2970],
    ] as const)
      expect(Math.abs((stats.latency?.[name] ?? 0) / exact - 1)).toBeLessThan(0.025)

    await stores.runs.write({ run: { ...base, id: 'late', endedAt: 2 * HOUR }, fence: 0, events: [] })
    expect(await read({ from: 2 * HOUR })).toMatchObject({ runs: 2 })
    expect(await read({ agentId: 'b' })).toMatchObject({ runs: 1, cost: undefined, latency: undefined })
  })
}
