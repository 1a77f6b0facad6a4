<script lang="ts">
import type { Snippet } from 'svelte'
import type { Tone } from './tone.ts'

let { tone = 'neutral', title, children }: { tone?: Tone; title?: string; children: Snippet } = $props()
</script>

<span data-tone={tone} {title}>{@render children()}</span>

<style>
span {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 5px;
  width: fit-content;
  height: 20px;
  padding: 0 7px;
  border-radius: 10px;
  /* Opaque, so that it keeps its contrast on a selected row. */
  background: color-mix(in srgb, var(--tone) 10%, var(--bg-raised));
  color: var(--tone);
  font-size: 11.5px;
  font-weight: 500;
  white-space: nowrap;
}
</style>
