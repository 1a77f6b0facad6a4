<script lang="ts">
import ArrowLeft from '@lucide/svelte/icons/arrow-left'
import type { Snippet } from 'svelte'
import Button from './button.svelte'

interface Props {
  start: Snippet
  end: Snippet
  /** Grid columns of the two panes. */
  columns?: string
  /** On a narrow screen one pane shows at a time: `end` when this is true. */
  open: boolean
  /** Goes back to `start` on a narrow screen. */
  onback: () => void
}

let { start, end, columns = '300px 1fr', open, onback }: Props = $props()
</script>

<div class="split" style:--columns={columns}>
  <div class={['pane', { 'wide-only': open }]}>{@render start()}</div>
  <div class={['pane end', { 'wide-only': !open }]}>
    <div class="back"><Button variant="ghost" icon={ArrowLeft} onclick={onback}>Back</Button></div>
    {@render end()}
  </div>
</div>

<style>
.split {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}
.pane {
  display: flex;
  flex-direction: column;
  min-width: 0;
  overflow: auto;
}
.back {
  padding: 6px;
  border-bottom: 1px solid var(--border);
}
@media (min-width: 761px) {
  .split {
    grid-template-columns: var(--columns);
  }
  .end {
    border-left: 1px solid var(--border);
  }
  .back {
    display: none;
  }
}
</style>
