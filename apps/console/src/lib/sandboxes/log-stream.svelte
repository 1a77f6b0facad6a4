<script lang="ts">
import type { Snippet } from 'svelte'
import CopyButton from '#lib/ui/copy-button.svelte'
import Section from '#lib/ui/section.svelte'

interface Props {
  name: string
  text: string
  truncated: boolean
  /** Offered when earlier output was left out. */
  more: Snippet
}

let { name, text, truncated, more }: Props = $props()

/** The view follows new output until the reader scrolls up, and again once they return to the end. */
let following = true

function follow(view: HTMLElement) {
  if (text && following) view.scrollTop = view.scrollHeight
}

function onscroll({ currentTarget: view }: { currentTarget: HTMLElement }) {
  following = view.scrollHeight - view.scrollTop - view.clientHeight < 24
}
</script>

<Section title={name} hint={truncated ? 'Earlier output is left out' : undefined}>
  {#snippet actions()}
    {#if truncated}
      {@render more()}
    {/if}
    {#if text}
      <CopyButton {text} />
    {/if}
  {/snippet}
  {#if text}
    <pre class="card prewrap" {onscroll} {@attach follow}>{text}</pre>
  {:else}
    <p class="faint">Nothing printed.</p>
  {/if}
</Section>

<style>
pre {
  max-height: 42vh;
  padding: 8px 12px;
  overflow: auto;
  background: var(--bg-subtle);
  line-height: 1.6;
}
</style>
