<script lang="ts" generics="T">
import type { Snippet } from 'svelte'
import type { Resource } from '#lib/data/resource.svelte.ts'
import { errorMessage } from '#lib/format.ts'
import ErrorState from './error-state.svelte'
import Notice from './notice.svelte'

let { resource, children }: { resource: Resource<T>; children?: Snippet<[value: T]> } = $props()
</script>

{#if resource.value !== undefined}
  {#if resource.error}
    <Notice tone="warning">This may be out of date. {errorMessage(resource.error)}</Notice>
  {/if}
  {@render children?.(resource.value)}
{:else if resource.error}
  <ErrorState error={resource.error} onretry={resource.refresh} />
{:else}
  <p class="faint" role="status">Loading…</p>
{/if}

<style>
/* Most loads end before this appears. */
p {
  margin: auto;
  padding: 24px;
  animation: appear 0.2s 0.3s backwards;
}
@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
