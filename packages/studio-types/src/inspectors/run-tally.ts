import { knownCost } from '../journal/run-record.ts'
import type { RunRecord } from '../runs/store.ts'
import type { StudioOverviewRange, StudioRunStats } from './overview.ts'

const MINUTE = 60_000
const HOUR = 60 * MINUTE

export const OVERVIEW_RANGES: Record<StudioOverviewRange, { stepMs: number; steps: number }> = {
  '1h': { stepMs: 2 * MINUTE, steps: 30 },
  '24h': { stepMs: HOUR, steps: 24 },
  '7d': { stepMs: 6 * HOUR, steps: 28 },
  '30d': { stepMs: 24 * HOUR, steps: 30 },
}

/** Each bin of durations is this much wider than the one before, which bounds the error of a percentile. */
const GROWTH = 1.05

/** Sums over some runs. Unlike percentiles, two of them can be added. */
export interface RunTally {
  runs: number
  errors: number
  inputTokens: number
  outputTokens: number
  cost: number
  pricedRuns: number
  unpricedRuns: number
  /** Completed runs by the bin of their duration. */
  durations: Record<number, number>
}

const SUMS = ['runs', 'errors', 'inputTokens', 'outputTokens', 'cost', 'pricedRuns', 'unpricedRuns'] as const

export function emptyTally(): RunTally {
  return {
    runs: 0,
    errors: 0,
    inputTokens: 0,
    outputTokens: 0,
    cost: 0,
    pricedRuns: 0,
    unpricedRuns: 0,
    durations: {},
  }
}

export function tallyOf(run: RunRecord): RunTally {
  const { status, usage, startedAt, endedAt = startedAt } = run
  const cost = knownCost(run)
  const bin = Math.round(Math.log(Math.max(endedAt - startedAt, 1)) / Math.log(GROWTH))
  return {
    runs: 1,
    errors: Number(status === 'failed'),
    inputTokens: usage.inputTokens,
    outputTokens: usage.outputTokens,
    cost: cost ?? 0,
    pricedRuns: Number(cost !== undefined),
    unpricedRuns: Number(run.cost === undefined),
    durations: status === 'completed' ? { [bin]: 1 } : {},
  }
}

/** Changes `total`, and gives it back. */
export function addTally(total: RunTally, added: RunTally): RunTally {
  for (const sum of SUMS) total[sum] += added[sum]
  for (const bin in added.durations)
    total.durations[bin] = (total.durations[bin] ?? 0) + (added.durations[bin] ?? 0)
  return total
}

export function statsOf({ durations, pricedRuns, cost, ...sums }: RunTally): StudioRunStats {
  // Keys that are whole numbers come in rising order.
  const bins = Object.entries(durations)
  const total = bins.reduce((sum, [, count]) => sum + count, 0)
  function percentile(percent: number): number {
    let left = Math.ceil((total * percent) / 100)
    for (const [bin, count] of bins) {
      left -= count
      if (left <= 0) return Number((GROWTH ** Number(bin)).toPrecision(5))
    }
    return 0
  }
  return {
    ...sums,
    cost: pricedRuns ? cost : undefined,
    latency: total ? { p50: percentile(50), p95: percentile(95), p99: percentile(99) } : undefined,
  }
}
