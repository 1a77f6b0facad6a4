<script lang="ts">
import type { EvalPair, EvalRow } from '@greenroom/studio-types'
import { gist } from '#lib/format.ts'
import List from '#lib/ui/list.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import { CHANGE_TONES } from './describe.ts'
import MetricCell from './metric-cell.svelte'

let { pairs, href, onend }: { pairs: EvalPair[]; href: (pair: EvalPair) => string; onend: () => void } =
  $props()

const columns = [
  { label: 'Change', width: '100px' },
  { label: 'Case' },
  { label: 'Baseline', optional: true },
  { label: 'This run', optional: true },
]
</script>

{#snippet side(row: EvalRow | undefined)}
  <span class="lines">
    {#if row}
      <span class="row">
        {#each row.cells as cell}
          <MetricCell {cell} trials={row.trials} />
        {/each}
      </span>
      <span class="truncate small muted">{gist(row.output ?? row.problem)}</span>
    {:else}
      <span class="faint small">No result</span>
    {/if}
  </span>
{/snippet}

<List label="Changes" items={pairs} key={(pair) => pair.id} {columns} {href} {onend}>
  {#snippet row({ id, change, baseline, current })}
    <span><StatusBadge status={change} tone={CHANGE_TONES[change]} /></span>
    <span class="lines">
      <span class="truncate"
        >{gist((current ?? baseline)?.input)} <span class="faint small mono">{id}</span></span
      >
      {#if current?.problem}
        <span class="truncate small danger">{current.problem}</span>
      {/if}
    </span>
    {@render side(baseline)}
    {@render side(current)}
  {/snippet}
</List>

<style>
.lines {
  display: grid;
  gap: 3px;
  overflow: hidden;
}
</style>
