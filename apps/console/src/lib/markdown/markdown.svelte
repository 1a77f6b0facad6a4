<script lang="ts">
import type { TokensList } from 'marked'
import ValueView from '#lib/ui/value-view.svelte'
import { lexBlocks } from './lex-blocks.ts'
import MarkdownTokens from './markdown-tokens.svelte'

/** Tokens become elements one by one and no HTML is ever parsed, so there is nothing to sanitise afterwards. */
let { text }: { text: string } = $props()

const MAX_CHARACTERS = 200_000

let previous: TokensList | undefined

const blocks = $derived.by(() => {
  if (text.length > MAX_CHARACTERS) return undefined
  try {
    previous = lexBlocks(text, previous)
    return previous
  } catch {
    // Nesting deep enough to overflow the stack.
    return undefined
  }
})
</script>

{#if blocks}
  <div class="markdown"><MarkdownTokens tokens={blocks} /></div>
{:else}
  <ValueView value={text} name="text" />
{/if}

<style>
.markdown {
  min-width: 0;
  line-height: 1.6;
  overflow-wrap: anywhere;
}
.markdown > :global(* + *),
.markdown :global(:is(li, blockquote) > p + *) {
  margin-top: 0.7em;
}
.markdown :global(:is(ul, ol)) {
  margin-bottom: 0;
  padding-left: 1.5em;
}
.markdown > :global(:first-child) {
  margin-top: 0;
}
.markdown :global(:is(h3, h4)) {
  font-size: 1.1em;
}
.markdown :global(strong) {
  font-weight: 600;
}
.markdown :global(code) {
  padding: 1px 4px;
  border-radius: 4px;
  background: var(--bg-active);
  font-size: 0.88em;
}
.markdown :global(blockquote) {
  margin-inline: 0;
  margin-bottom: 0;
  padding-left: 12px;
  border-left: 2px solid var(--border-strong);
  color: var(--text-muted);
}
.markdown :global(table) {
  width: auto;
  font-size: var(--text-md);
  overflow-wrap: normal;
}
@media (max-width: 760px) {
  .markdown :global(:is(th, td)) {
    padding-inline: 0 8px;
  }
}
.markdown :global(hr) {
  border: 0;
  border-top: 1px solid var(--border);
}
.markdown :global(img) {
  max-width: 100%;
}
</style>
