<script lang="ts" module>
export interface Column {
  label: string
  /** A grid track. The default shares what is left. */
  width?: string
  align?: 'end'
  /** Left out when the list is narrow. */
  optional?: boolean
}
</script>

<script lang="ts" generics="T">
import type { Snippet } from 'svelte'
import { VList, type VListHandle } from 'virtua/svelte'

interface Props {
  items: readonly T[]
  key: (item: T) => string
  /** The accessible name. */
  label: string
  /** With columns, `row` renders one element for each. */
  columns?: Column[]
  row: Snippet<[item: T]>
  href?: (item: T) => string
  /** Buttons at the end of a row, outside its link. */
  actions?: Snippet<[item: T]>
  /** The key of the current item. */
  selected?: string
  /** Called when the end comes near: `paged.more`. */
  onend?: () => void
}

let { items, key, label, columns, row, href, actions, selected, onend }: Props = $props()

let list: VListHandle | undefined = $state()
let width = $state(1000)
const hidden = $derived(columns?.map((column) => Boolean(column.optional) && width < 720) ?? [])
const tracks = $derived(
  columns
    ?.filter((_, index) => !hidden[index])
    .map((column) => column.width ?? 'minmax(0, 1fr)')
    .join(' '),
)

function checkEnd() {
  if (list && list.getScrollSize() - list.getScrollOffset() - list.getViewportSize() < 600) onend?.()
}

$effect(() => {
  if (items.length === 0) return
  const frame = requestAnimationFrame(checkEnd)
  return () => cancelAnimationFrame(frame)
})

/** Gives each cell the alignment and visibility of its column. */
function layOutCells(element: Element) {
  columns?.forEach((column, index) => {
    element.children[index]?.toggleAttribute('data-end', column.align === 'end')
    element.children[index]?.toggleAttribute('data-hidden', hidden[index])
  })
}

function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }) {
  const step = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 }[event.key]
  if (!step || event.ctrlKey || event.metaKey) return
  event.preventDefault()
  const rows = [...(event.currentTarget.closest('section')?.querySelectorAll<HTMLElement>('a.cells') ?? [])]
  rows[rows.indexOf(event.currentTarget) + step]?.focus()
}
</script>

<section aria-label={label} style:--tracks={tracks} bind:clientWidth={width}>
  {#if columns}
    <div class="head cells faint small" aria-hidden="true" {@attach layOutCells}>
      {#each columns as column}
        <span>{column.label}</span>
      {/each}
    </div>
  {/if}
  <VList
    bind:this={list}
    data={items}
    getKey={key}
    onscroll={checkEnd}
    tabindex={href ? undefined : 0}
    style="flex: 1; min-height: 0"
  >
    {#snippet children(item)}
      <div class="item">
        {#if href}
          <a
            class="cells"
            href={href(item)}
            aria-current={key(item) === selected}
            data-sveltekit-reset={selected === undefined}
            onkeydown={moveFocus}
            {@attach layOutCells}
          >
            {@render row(item)}
          </a>
        {:else}
          <div class="cells" {@attach layOutCells}>{@render row(item)}</div>
        {/if}
        {#if actions}
          <div class="actions row">{@render actions(item)}</div>
        {/if}
      </div>
    {/snippet}
  </VList>
</section>

<style>
section {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.item {
  position: relative;
}
.cells {
  display: grid;
  grid-template-columns: var(--tracks, minmax(0, 1fr));
  align-items: center;
  gap: 2px 16px;
  min-height: 38px;
  padding: 7px var(--gutter);
  border-bottom: 1px solid var(--border);
  outline-offset: -2px;
}
.cells > :global([data-end]) {
  justify-self: end;
}
.cells > :global([data-hidden][data-hidden]) {
  display: none;
}
.head {
  flex: none;
  min-height: 30px;
  padding-block: 0;
}
a:hover {
  background: var(--bg-hover);
}
a[aria-current="true"] {
  background: var(--bg-active);
}
.actions {
  position: absolute;
  top: 50%;
  right: 10px;
  gap: 0;
  border-radius: var(--radius);
  background: var(--bg-raised);
  box-shadow: 0 0 0 1px var(--border);
  opacity: 0;
  pointer-events: none;
  translate: 0 -50%;
}
.item:is(:hover, :focus-within) .actions {
  opacity: 1;
  pointer-events: auto;
}
</style>
