<script lang="ts">
import type { Snippet } from 'svelte'

let { label, hint, children }: { label: string; hint?: string; children: Snippet } = $props()
</script>

<div class="stack tight">
  <!-- biome-ignore lint/a11y/noLabelWithoutControl: the control is the child -->
  <label class="stack tight"><span class="strong">{label}</span>{@render children()}</label>
  {#if hint}
    <p class="faint small">{hint}</p>
  {/if}
</div>
