<script lang="ts">
import type { Change } from './changes.ts'
import { wordDiff } from './word-diff.ts'

let { changes }: { changes: Change[] } = $props()

/** Keeps the ends of a long stretch that has not changed. */
const shorten = (text: string) => (text.length > 400 ? `${text.slice(0, 150)} … ${text.slice(-150)}` : text)
</script>

<div class="stack">
  {#each changes as change (change.label)}
    <div>
      <h4 class="faint small">{change.label}</h4>
      <!-- biome-ignore format: the whitespace here is shown -->
      <p class="prewrap scroll">{#each wordDiff(change.before, change.after) as { kept, removed, added }}{shorten(kept)}{#if removed}<del data-tone="danger">{removed}</del>{/if}{#if added}<ins data-tone="success">{added}</ins>{/if}{/each}</p>
    </div>
  {:else}
    <p class="faint">No differences.</p>
  {/each}
</div>

<style>
h4 {
  font-weight: 500;
}
p {
  max-height: 320px;
}
ins,
del {
  border-radius: 2px;
  background: var(--tone-soft);
  color: var(--tone);
}
ins {
  text-decoration: none;
}
del + ins {
  margin-left: 3px;
}
</style>
