<script lang="ts">
import { SvelteSet } from 'svelte/reactivity'
import { VList, type VListHandle } from 'virtua/svelte'
import { ticking } from '#lib/data/now.ts'
import { formatDuration } from '#lib/format.ts'
import { type Span, spanRows, timing } from './span-tree.ts'
import WaterfallRow from './waterfall-row.svelte'

interface Props {
  spans: Span[]
  selected: string | undefined
  matches?: (span: Span) => boolean
  onselect: (id: string) => void
}

let { spans, selected, matches, onselect }: Props = $props()

const ROW_HEIGHT = 28
const now = ticking(100)
const collapsed = new SvelteSet<string>()
let list: VListHandle | undefined = $state()

const rows = $derived(spanRows(spans, collapsed, matches))
const index = $derived(rows.findIndex((row) => row.span.id === selected))
const origin = $derived(
  spans.reduce((first, span) => Math.min(first, Date.parse(span.startedAt)), Number.POSITIVE_INFINITY),
)
const endOf = (list: Span[]) =>
  list.reduce((last, span) => {
    const { start, length } = timing(span, now)
    return Math.max(last, start + length)
  }, origin + 1)
// Apart, so that the clock's tick goes over only the spans that are still open.
const open = $derived(spans.filter((span) => span.status === 'running'))
const closedEnd = $derived(endOf(spans.filter((span) => span.status !== 'running')))
const total = $derived(Math.max(closedEnd, endOf(open)) - origin)

$effect(() => {
  if (index >= 0) list?.scrollToIndex(index, { align: 'nearest' })
})

function onkeydown(event: KeyboardEvent) {
  const moves: Record<string, number> = {
    ArrowDown: index + 1,
    j: index + 1,
    ArrowUp: index - 1,
    k: index - 1,
    Home: 0,
    End: rows.length - 1,
  }
  const target = rows[moves[event.key] ?? -1]
  if (event.ctrlKey || event.metaKey || event.altKey) return
  if (target) onselect(target.span.id)
  else if (event.key === 'ArrowLeft' && selected) collapsed.add(selected)
  else if (event.key === 'ArrowRight' && selected) collapsed.delete(selected)
  else return
  event.preventDefault()
}
</script>

<div class="waterfall">
  <div class="ruler faint small numeric" aria-hidden="true">
    <span>Span</span>
    <div class="ticks">
      <span>0</span><span class="wide-only">{formatDuration(total / 2)}</span
      ><span>{formatDuration(total)}</span>
    </div>
  </div>
  <VList
    bind:this={list}
    data={rows}
    getKey={(row) => row.span.id}
    itemSize={ROW_HEIGHT}
    role="tree"
    tabindex={0}
    aria-label="Spans"
    aria-activedescendant={index < 0 ? undefined : `span-${selected}`}
    {onkeydown}
    style="flex: 1; min-height: 0; outline: none"
  >
    {#snippet children(row)}
      {const { id } = $derived(row.span)}
      <WaterfallRow
        {row}
        {origin}
        {total}
        {now}
        selected={id === selected}
        expanded={!collapsed.has(id)}
        onselect={() => onselect(id)}
        ontoggle={() => collapsed.delete(id) || collapsed.add(id)}
      />
    {/snippet}
  </VList>
  {#if rows.length === 0}
    <p class="faint">No spans match.</p>
  {/if}
</div>

<style>
.waterfall {
  --tracks: minmax(0, 5fr) minmax(0, 6fr) 60px;
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.waterfall :global(:focus-visible [aria-selected="true"]) {
  box-shadow: inset 0 0 0 1px var(--accent);
}
.ruler {
  display: grid;
  grid-template-columns: var(--tracks);
  gap: 12px;
  padding: 6px var(--gutter);
  border-bottom: 1px solid var(--border);
}
.ticks {
  display: flex;
  justify-content: space-between;
}
p {
  position: absolute;
  top: 48px;
  left: var(--gutter);
}
</style>
