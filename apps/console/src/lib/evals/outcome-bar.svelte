<script lang="ts">
import type { EvalSummary } from '@greenroom/studio-types'

let { summary }: { summary: Pick<EvalSummary, 'cases' | 'caseCount'> } = $props()

const { cases, caseCount } = $derived(summary)
const parts = $derived([
  { tone: 'success', count: cases.passed },
  { tone: 'danger', count: cases.failed },
  { tone: 'warning', count: cases.invalid },
  { count: caseCount - cases.total },
])
const text = $derived(
  `${cases.passed} passed, ${cases.failed} failed and ${cases.invalid} invalid of ${caseCount}`,
)
</script>

<div
  role="progressbar"
  aria-label="Cases"
  aria-valuenow={cases.total}
  aria-valuemax={caseCount}
  aria-valuetext={text}
  title={text}
>
  {#each parts as { tone, count }}
    {#if count}
      <i data-tone={tone} style:flex-grow={count}></i>
    {/if}
  {/each}
</div>

<style>
div {
  display: flex;
  gap: 1px;
  width: 100%;
  min-width: 48px;
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
}
i {
  min-width: 2px;
  background: var(--border);
  transition: flex-grow 0.3s;
}
i[data-tone] {
  background: var(--tone);
}
</style>
