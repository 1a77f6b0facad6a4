<script lang="ts">
import CopyButton from './copy-button.svelte'
import { highlight } from './highlight.ts'

interface Props {
  code: string
  language?: string
  /** Wrap long lines in place of scrolling sideways. */
  wrap?: boolean
  maxHeight?: string
  /** What Copy gives, when `code` is only an excerpt. */
  copy?: () => string
}

let { code, language, wrap = false, maxHeight, copy }: Props = $props()

const pieces = $derived(highlight(code, code.length < 30_000 ? language : undefined))
</script>

<div class="block">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <!-- biome-ignore format: whitespace in a pre is shown -->
  <pre tabindex={wrap && !maxHeight ? undefined : 0} class={{ prewrap: wrap }} style:max-height={maxHeight}>{#each pieces as { text, kind }}{#if kind}<span data-kind={kind}>{text}</span>{:else}{text}{/if}{/each}</pre>
  <div class="copy"><CopyButton text={copy ?? code} /></div>
</div>

<style>
.block {
  position: relative;
  min-width: 0;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--bg-subtle);
}
pre {
  min-height: 35px;
  padding: 8px 12px;
  overflow: auto;
  line-height: 1.6;
  tab-size: 2;
}
.copy {
  position: absolute;
  top: 5px;
  right: 5px;
  display: flex;
  border-radius: var(--radius);
  background: var(--bg-subtle);
  opacity: 0;
}
.block:is(:hover, :focus-within) .copy {
  opacity: 1;
}
[data-kind="comment"] {
  color: var(--text-faint);
}
[data-kind="key"] {
  color: var(--text-muted);
}
[data-kind="string"] {
  color: var(--success);
}
[data-kind="literal"] {
  color: var(--info);
}
[data-kind="keyword"] {
  color: var(--violet);
}
</style>
