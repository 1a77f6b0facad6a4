<script lang="ts">
import type { StudioEvalRun } from '@greenroom/studio-types'
import { formatCost, formatCount, formatDuration, formatPercent } from '#lib/format.ts'
import Facts from '#lib/ui/facts.svelte'
import Notice from '#lib/ui/notice.svelte'
import { formatScore, passRate } from './describe.ts'
import OutcomeBar from './outcome-bar.svelte'

let { run }: { run: StudioEvalRun } = $props()

const { cases, caseCount, byMetric, usage, cost, trials, reporterErrors } = $derived(run.summary)
const count = (value: number): string => value.toLocaleString('en-US')
</script>

<div class="stack">
  <Facts
    inline
    facts={[
      { label: 'Passed', value: `${count(cases.passed)} of ${count(caseCount)}` },
      { label: 'Failed', value: count(cases.failed) },
      { label: 'Invalid', value: count(cases.invalid) },
      { label: 'Left', value: cases.total < caseCount ? count(caseCount - cases.total) : undefined },
      { label: 'Trials', value: trials > 1 ? trials : undefined },
      ...byMetric.map((metric) => ({
        label: metric.name,
        value: metric.total
          ? `${formatPercent(passRate(metric))}${metric.mean === undefined ? '' : `, mean ${formatScore(metric.mean)}`}`
          : undefined,
      })),
      { label: 'Time', value: run.durationMs && formatDuration(run.durationMs) },
      { label: 'Tokens', value: usage.total.totalTokens ? formatCount(usage.total.totalTokens) : undefined },
      { label: 'Cost', value: cost && formatCost(cost.total, cost.currency) },
    ]}
  />
  <OutcomeBar summary={run.summary} />
  {#each new Set(reporterErrors.map(({ message }) => message)) as message (message)}
    <Notice tone="warning">A reporter failed: {message}</Notice>
  {/each}
</div>
