<script lang="ts">
import type { Source } from '@greenroom/studio-types'
import { safeUrl } from '#lib/safe-url.ts'

let { sources }: { sources: Source[] } = $props()
</script>

<ol class="small muted" aria-label="Sources">
  {#each sources as { url, title }}
    {const href = $derived(safeUrl(url))}
    <li class="prewrap">
      {#if href}
        <a class="link" {href} target="_blank" rel="noopener noreferrer">{title || url}</a>
        <span class="faint">{title && new URL(href).host}</span>
      {:else}
        {title || url}
      {/if}
    </li>
  {/each}
</ol>

<style>
ol {
  margin: 0;
  padding-left: 24px;
}
li {
  padding-block: 3px;
  white-space: normal;
}
</style>
