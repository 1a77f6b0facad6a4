<script lang="ts" generics="T">
import type { Snippet } from 'svelte'
import { plural } from '#lib/format.ts'
import Button from '#lib/ui/button.svelte'

/** A list of links that takes its own height, for use among other sections. */
let { items, href, row }: { items: readonly T[]; href: (item: T) => string; row: Snippet<[item: T]> } =
  $props()

const PAGE = 25
let shown = $state(PAGE)
</script>

{#if items.length > 0}
  <div class="card">
    {#each items.slice(0, shown) as item (href(item))}
      <a class="row" href={href(item)}>{@render row(item)}</a>
    {/each}
  </div>
  {#if items.length > shown}
    <Button variant="ghost" onclick={() => (shown += PAGE)}
      >Show more of {plural(items.length, 'row')}</Button
    >
  {/if}
{:else}
  <p class="faint">None.</p>
{/if}

<style>
.card {
  overflow: hidden;
}
a {
  min-height: 36px;
  padding: 6px 12px;
  outline-offset: -2px;
  white-space: nowrap;
}
a + a {
  border-top: 1px solid var(--border);
}
a:hover {
  background: var(--bg-hover);
}
</style>
