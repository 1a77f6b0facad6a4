import type { Static } from 'typebox'
import * as Type from 'typebox'
import { Count, oneOf, Timestamp } from '../json.ts'

export const StudioOverviewRange = oneOf('1h', '24h', '7d', '30d')
export type StudioOverviewRange = Static<typeof StudioOverviewRange>

export const StudioRunStats = Type.Object({
  runs: Count,
  errors: Count,
  inputTokens: Count,
  outputTokens: Count,
  cost: Type.Optional(Type.Number({ description: 'Of the runs that have a cost. Absent if none has' })),
  unpricedRuns: Count,
  latency: Type.Optional(
    Type.Object(
      { p50: Type.Number(), p95: Type.Number(), p99: Type.Number() },
      { description: 'Milliseconds from start to end of completed runs, to within 2.5%' },
    ),
  ),
})
export type StudioRunStats = Static<typeof StudioRunStats>

export const StudioOverview = Type.Object({
  range: StudioOverviewRange,
  stepMs: Count,
  totals: StudioRunStats,
  series: Type.Array(Type.Object({ at: Timestamp, ...StudioRunStats.properties })),
  agents: Type.Array(Type.Object({ agentId: Type.String(), ...StudioRunStats.properties })),
})
export type StudioOverview = Static<typeof StudioOverview>
