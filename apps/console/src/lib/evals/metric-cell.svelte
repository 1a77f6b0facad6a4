<script lang="ts">
import type { EvalCell } from '@greenroom/studio-types'
import Check from '@lucide/svelte/icons/check'
import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
import X from '@lucide/svelte/icons/x'
import { statusTone } from '#lib/ui/tone.ts'
import { formatScore } from './describe.ts'

let { cell, trials }: { cell: EvalCell; trials: number } = $props()

const Icon = $derived({ pass: Check, fail: X, invalid: TriangleAlert }[cell.outcome])
const label = $derived(
  `${cell.name}: ${cell.outcome}${trials > 1 ? `, ${cell.passedTrials} of ${trials} trials passed` : ''}`,
)
</script>

<span
  class={['small numeric', { optional: !cell.required }]}
  role="img"
  aria-label={label}
  title={label}
  data-tone={statusTone(cell.outcome)}
>
  <Icon />
  {#if trials > 1}
    {cell.passedTrials}/{trials}
  {:else if cell.value !== undefined}
    {formatScore(cell.value)}
  {/if}
</span>

<style>
span {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 4px;
  min-width: 28px;
  height: 22px;
  padding-inline: 6px;
  border-radius: var(--radius);
  background: var(--tone-soft);
  color: var(--tone);
}
.optional {
  background: none;
  box-shadow: inset 0 0 0 1px var(--tone-border);
}
</style>
