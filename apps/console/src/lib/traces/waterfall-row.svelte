<script lang="ts">
import ChevronRight from '@lucide/svelte/icons/chevron-right'
import { formatCount, formatDuration } from '#lib/format.ts'
import { spanLook } from './span-kinds.ts'
import { firstDeltaMs, type SpanRow, timing } from './span-tree.ts'

interface Props {
  row: SpanRow
  /** The start and length of the whole time axis. */
  origin: number
  total: number
  now: () => number
  selected: boolean
  expanded: boolean
  onselect: () => void
  ontoggle: () => void
}

let { row, origin, total, now, selected, expanded, onselect, ontoggle }: Props = $props()

const { span, depth, hasChildren } = $derived(row)
const look = $derived(spanLook(span))
const { start, length } = $derived(timing(span, now))
const percent = (part: number, whole: number) => `${(100 * part) / Math.max(whole, 1)}%`
</script>

<!-- svelte-ignore a11y_click_events_have_key_events -->
<!-- biome-ignore lint/a11y/useKeyWithClickEvents: the tree handles the keys -->
<div
  id="span-{span.id}"
  class="span"
  role="treeitem"
  tabindex="-1"
  aria-level={depth + 1}
  aria-selected={selected}
  aria-expanded={hasChildren ? expanded : undefined}
  data-tone={look.tone}
  onclick={onselect}
>
  <div class="name row" style:padding-left="{Math.min(depth, 12) * 14}px">
    <button
      type="button"
      class={['row faint', { expanded }]}
      tabindex="-1"
      aria-label={expanded ? 'Collapse' : 'Expand'}
      style:visibility={hasChildren ? undefined : 'hidden'}
      onclick={(event) => {
        event.stopPropagation()
        ontoggle()
      }}
    >
      <ChevronRight />
    </button>
    <look.icon />
    <span class={['truncate', { danger: span.status === 'error' }]} title={span.error?.message}
      >{span.name}</span
    >
    {#if span.kind === 'generation' && span.usage?.totalTokens}
      <span class="faint small numeric wide-only">{formatCount(span.usage.totalTokens)} tok</span>
    {/if}
  </div>
  <div class="track">
    <div
      class={['bar', { running: span.status === 'running' }]}
      style:left={percent(start - origin, total)}
      style:width={percent(length, total)}
      style:--waiting={percent(firstDeltaMs(span) ?? 0, length)}
    ></div>
  </div>
  <span class="time muted small numeric">{formatDuration(length)}</span>
</div>

<style>
.span {
  display: grid;
  grid-template-columns: var(--tracks);
  align-items: center;
  gap: 12px;
  height: 28px;
  padding: 0 var(--gutter);
  outline: none;
  cursor: pointer;
}
.span:hover {
  background: var(--bg-hover);
}
.span[aria-selected="true"] {
  background: var(--bg-active);
}
.name {
  gap: 6px;
  margin-left: -6px;
}
.name > :global(svg) {
  color: var(--tone);
}
button {
  flex: none;
}
.expanded {
  rotate: 90deg;
}
.track {
  position: relative;
  height: 100%;
  border-right: 1px solid var(--border);
  background: linear-gradient(to right, var(--border) 1px, transparent 0) 0 0 / 25% 100%;
}
/* The pale start of a model call is the wait for its first token. */
.bar {
  position: absolute;
  top: 9px;
  min-width: 2px;
  height: 10px;
  border-radius: 2px;
  background: linear-gradient(to right, var(--tone-border) var(--waiting), var(--tone) 0);
  opacity: 0.85;
}
.running {
  animation: pulse 1.6s infinite;
}
.time {
  text-align: end;
}
</style>
