<script lang="ts">
import type { StudioOverview, StudioOverviewRange, StudioRunStats } from '@greenroom/studio-types'
import { api } from '#lib/api.ts'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { formatCost, formatCount, formatDuration, formatPercent, plural } from '#lib/format.ts'
import { link, withQuery } from '#lib/links.ts'
import { useStudio } from '#lib/studio.ts'
import Loaded from '#lib/ui/loaded.svelte'
import Section from '#lib/ui/section.svelte'
import Select from '#lib/ui/select.svelte'
import BarChart from './bar-chart.svelte'

/** With no `agentId`, of all agents, and then of each. */
let { agentId }: { agentId?: string } = $props()

const RANGES: { value: StudioOverviewRange; label: string }[] = [
  { value: '1h', label: 'Last hour' },
  { value: '24h', label: 'Last 24 hours' },
  { value: '7d', label: 'Last 7 days' },
  { value: '30d', label: 'Last 30 days' },
]
const stepStart = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
})

const studio = useStudio()
const chosen = new QueryParam('range', '24h')
const range = $derived(RANGES.find(({ value }) => value === chosen.value)?.value ?? '24h')
const overview = new Resource((signal) => api.getOverview({ range, agentId }, { signal }), {
  live: true,
  every: 60_000,
  keep: true,
})

const tokens = (stats: StudioRunStats) => stats.inputTokens + stats.outputTokens

/** Runs with no price are not free, so a sum that leaves some out is a lower bound. */
function costOf({ cost, unpricedRuns }: StudioRunStats): string {
  return `${cost !== undefined && unpricedRuns ? '≥ ' : ''}${formatCost(cost)}`
}

function chartsOf({ totals, series }: StudioOverview) {
  const of = (label: string, color: string, pick: (stats: StudioRunStats) => number | undefined) => ({
    label,
    color,
    values: series.map(pick),
  })
  const failures = totals.errors
    ? `${formatCount(totals.errors)} failed (${formatPercent(totals.errors / totals.runs)})`
    : 'none failed'
  return [
    {
      title: 'Runs',
      summary: totals.runs ? `${formatCount(totals.runs)} · ${failures}` : '0',
      format: formatCount,
      series: [of('Runs', '--accent', ({ runs }) => runs), of('Failed', '--danger', ({ errors }) => errors)],
    },
    {
      title: 'Latency',
      summary: totals.latency
        ? `p50 ${formatDuration(totals.latency.p50)} · p95 ${formatDuration(totals.latency.p95)} · p99 ${formatDuration(totals.latency.p99)}`
        : '–',
      format: formatDuration,
      series: [
        of('p95', '--border-strong', ({ latency }) => latency?.p95),
        of('p50', '--info', ({ latency }) => latency?.p50),
      ],
    },
    {
      title: 'Tokens',
      summary: totals.runs
        ? `${formatCount(tokens(totals))} · ${totals.cost === undefined ? 'cost unknown' : costOf(totals)}`
        : '0',
      format: formatCount,
      series: [
        of('All', '--border-strong', tokens),
        of('Output', '--violet', ({ outputTokens }) => outputTokens),
      ],
    },
  ]
}
</script>

<Section title="Agent runs" hint="By when they ended">
  {#snippet actions()}
    <Select label="Range" value={range} options={RANGES} onchange={(value) => (chosen.value = value)} />
  {/snippet}
  <Loaded resource={overview}>
    {#snippet children(value)}
      <div class="charts">
        {#each chartsOf(value) as chart (chart.title)}
          <BarChart {...chart} labels={value.series.map(({ at }) => stepStart.format(new Date(at)))} />
        {/each}
      </div>
      {#if agentId === undefined && value.agents.length > 0}
        <div class="card scroll">
          <table aria-label="By agent">
            <thead>
              <tr>
                <th>Agent</th>
                <th>Runs</th>
                <th>Failed</th>
                <th>p50</th>
                <th>p95</th>
                <th>p99</th>
                <th>Tokens</th>
                <th>Cost</th>
              </tr>
            </thead>
            <tbody>
              {#each value.agents as stats (stats.agentId)}
                <tr class="numeric">
                  <td>
                    <a class="link" href={withQuery(link('agents', stats.agentId), { tab: 'usage', range })}
                      >{studio.agentName(stats.agentId)}</a
                    >
                  </td>
                  <td>{formatCount(stats.runs)}</td>
                  <td class={{ danger: stats.errors }}>{formatCount(stats.errors)}</td>
                  <td>{formatDuration(stats.latency?.p50)}</td>
                  <td>{formatDuration(stats.latency?.p95)}</td>
                  <td>{formatDuration(stats.latency?.p99)}</td>
                  <td>{formatCount(tokens(stats))}</td>
                  <td
                    title={stats.unpricedRuns
                      ? `${plural(stats.unpricedRuns, 'run')} had no price`
                      : undefined}
                  >
                    {costOf(stats)}
                  </td>
                </tr>
              {/each}
            </tbody>
          </table>
        </div>
      {/if}
    {/snippet}
  </Loaded>
</Section>

<style>
.charts {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(260px, 1fr));
  gap: 6px;
}
table {
  width: 100%;
}
:is(th, td):not(:first-child) {
  text-align: end;
}
tbody tr:last-child td {
  border-bottom: 0;
}
</style>
