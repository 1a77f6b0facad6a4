<script lang="ts">
import type { EvalRow, EvalSummary } from '@greenroom/studio-types'
import { gist } from '#lib/format.ts'
import List, { type Column } from '#lib/ui/list.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import MetricCell from './metric-cell.svelte'

interface Props {
  rows: EvalRow[]
  summary: EvalSummary
  selected: string
  href: (row: EvalRow) => string
  onend: () => void
}

let { rows, summary, selected, href, onend }: Props = $props()

/** However many metrics there are, they leave room for the case. */
const metricWidth = $derived(`min(104px, ${50 / summary.byMetric.length}%)`)
const columns: Column[] = $derived([
  { label: 'Result', width: summary.trials > 1 ? '112px' : '72px' },
  { label: 'Case', width: 'minmax(120px, 1fr)' },
  ...summary.byMetric.map(({ name }) => ({ label: name, width: metricWidth, optional: true })),
])
</script>

<div>
  <List label="Cases" items={rows} key={(row) => String(row.index)} {columns} {selected} {href} {onend}>
    {#snippet row({ outcome, id, input, output, problem, passedTrials, trials, cells })}
      <span class="row">
        <StatusBadge status={outcome} />
        {#if trials > 1}
          <span class="faint small numeric">{passedTrials}/{trials}</span>
        {/if}
      </span>
      <span class="case">
        <span class="truncate">{gist(input)} <span class="faint small mono">{id}</span></span>
        <span class={['truncate small', problem ? 'danger' : 'muted']}>{problem ?? gist(output)}</span>
      </span>
      {#each cells as cell}
        <MetricCell {cell} {trials} />
      {/each}
    {/snippet}
  </List>
</div>

<style>
div {
  display: contents;
}
div :global(.head > *) {
  overflow: hidden;
  text-overflow: ellipsis;
}
.case {
  display: grid;
}
</style>
