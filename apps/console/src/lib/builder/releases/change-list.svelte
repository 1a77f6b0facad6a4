<script lang="ts">
import { diffWordsWithSpace } from 'diff'
import type { Change } from './changes.ts'

let { changes }: { changes: Change[] } = $props()

/** Texts with too little in common to compare quickly are shown whole, one after the other. */
function piecesOf({ before, after }: Change) {
  const whole = [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ]
  return (
    (before && after && diffWordsWithSpace(before, after, { timeout: 100 })) ||
    whole.filter(({ value }) => value)
  )
}

/** Keeps the ends of a long stretch that has not changed. */
const shorten = (text: string) => (text.length > 400 ? `${text.slice(0, 150)} … ${text.slice(-150)}` : text)
</script>

<div class="stack">
  {#each changes as change (change.label)}
    <div>
      <h4 class="faint small">{change.label}</h4>
      <!-- biome-ignore format: the whitespace here is shown -->
      <p class="prewrap scroll">{#each piecesOf(change) as { value, added, removed }}{#if added}<ins data-tone="success">{value}</ins>{:else if removed}<del data-tone="danger">{value}</del>{:else}{shorten(value)}{/if}{/each}</p>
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
</style>
