<script lang="ts">
import type { Snippet } from 'svelte'

let {
  title,
  hint,
  actions,
  children,
}: { title: string; hint?: string; actions?: Snippet; children: Snippet } = $props()
</script>

<section class="stack tight" aria-label={title}>
  <div class="row">
    <h2>{title}</h2>
    <span class="hint grow faint small">{hint}</span>
    {@render actions?.()}
  </div>
  {@render children()}
</section>

<style>
.hint {
  overflow-wrap: anywhere;
}
</style>
