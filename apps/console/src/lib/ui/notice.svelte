<script lang="ts">
import CircleAlert from '@lucide/svelte/icons/circle-alert'
import Info from '@lucide/svelte/icons/info'
import type { Snippet } from 'svelte'
import type { Tone } from './tone.ts'

let { tone = 'neutral', actions, children }: { tone?: Tone; actions?: Snippet; children: Snippet } = $props()

const Icon = $derived(tone === 'danger' || tone === 'warning' ? CircleAlert : Info)
</script>

<div class="notice row" data-tone={tone} role={tone === 'danger' ? 'alert' : 'status'}>
  <span class="icon"><Icon /></span>
  <div class="text grow">{@render children()}</div>
  {@render actions?.()}
</div>

<style>
.notice {
  flex: none;
  padding: 7px 10px;
  border-radius: var(--radius);
  background: var(--tone-soft);
}
.icon {
  display: flex;
  color: var(--tone);
}
.text {
  max-height: 240px;
  overflow: auto;
  overflow-wrap: anywhere;
}
</style>
