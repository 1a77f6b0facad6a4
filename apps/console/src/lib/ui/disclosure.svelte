<script lang="ts">
import ChevronRight from '@lucide/svelte/icons/chevron-right'
import type { Snippet } from 'svelte'

/** The content is rendered only while open. */
let {
  open = $bindable(false),
  summary,
  children,
}: { open?: boolean; summary: Snippet; children: Snippet } = $props()
</script>

<details bind:open>
  <summary class="row">
    <span class="chevron faint"><ChevronRight /></span>{@render summary()}
  </summary>
  {#if open}
    <div class="content stack">{@render children()}</div>
  {/if}
</details>

<style>
summary {
  gap: 6px;
  padding: var(--inset, 4px 0);
  border-radius: var(--radius);
  list-style: none;
}
.chevron {
  display: flex;
  transition: rotate 0.1s;
}
[open] > summary > .chevron {
  rotate: 90deg;
}
.content {
  padding: var(--inset, 4px 0);
}
</style>
