import { setTimeout as sleep } from 'node:timers/promises'
import {
  addTally,
  emptyTally,
  OVERVIEW_RANGES,
  type overviewRoutes,
  type StudioRunStats,
  statsOf,
  type TallyRow,
} from '@greenroom/studio-types'
import type { Api, RuntimeContext } from '../feature.ts'

const ROLL_UP_INTERVAL_MS = 1000
const ROLL_UP_REST_MS = 250

const sum = (rows: TallyRow[]): StudioRunStats =>
  statsOf(rows.reduce((total, { tally }) => addTally(total, tally), emptyTally()))

export function createOverviewApi({ agents, stores }: RuntimeContext): Api<typeof overviewRoutes> {
  return {
    async getOverview({ range = '24h', agentId }) {
      const { stepMs, steps } = OVERVIEW_RANGES[range]
      const from = (Math.floor(Date.now() / stepMs) - steps + 1) * stepMs
      const rows = await stores.rollups.tallies({ stepMs, from, agentId })
      if (agentId !== undefined && rows.length === 0) agents.get(agentId)
      const starts = Array.from({ length: steps }, (_, step) => from + step * stepMs)
      return {
        range,
        stepMs,
        totals: sum(rows),
        series: starts.map((at) => ({
          at: new Date(at).toISOString(),
          ...sum(rows.filter((row) => row.at === at)),
        })),
        agents: [...new Set(rows.map((row) => row.agentId))]
          .map((id) => ({ agentId: id, ...sum(rows.filter((row) => row.agentId === id)) }))
          .sort((a, b) => b.runs - a.runs),
      }
    },
  }
}

/** So that a reader seldom has to catch up: a batch now and then while runs are under way, and the rest when none is. */
export function keepRollingUp({ stores, supervisor }: RuntimeContext): () => Promise<void> {
  let work: Promise<void> | undefined
  async function rollUp(): Promise<void> {
    while (supervisor.state === 'open' && (await stores.rollups.advance()))
      if (supervisor.live.size > 0) await sleep(ROLL_UP_REST_MS)
  }
  const timer = setInterval(() => {
    // Nothing is lost by a failure, and the next reader reports it.
    work ??= rollUp()
      .catch(() => undefined)
      .finally(() => {
        work = undefined
      })
  }, ROLL_UP_INTERVAL_MS).unref()
  return async () => {
    clearInterval(timer)
    await work
  }
}
