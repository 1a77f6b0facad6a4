<!-- @component A graph over a list, with a panel beside them. On a narrow screen the three are stacked. -->
<script lang="ts">
import type { Snippet } from 'svelte'

let { graph, list, children }: { graph?: Snippet; list: Snippet; children: Snippet } = $props()
</script>

<div class={['layout', { plain: !graph }]}>
  {#if graph}
    <div class="graph">{@render graph()}</div>
  {/if}
  <div class="list">{@render list()}</div>
  <div class="panel scroll"><div class="pad stack loose">{@render children()}</div></div>
</div>

<style>
.layout {
  display: grid;
  flex: 1;
  grid-template: "graph panel" minmax(0, 2fr) "list panel" minmax(0, 1fr) / minmax(0, 1fr) min(460px, 45%);
  min-height: 0;
}
.plain {
  grid-template-rows: 0 minmax(0, 1fr);
}
.graph {
  grid-area: graph;
  border-bottom: 1px solid var(--border);
}
.list {
  display: flex;
  flex-direction: column;
  grid-area: list;
}
.panel {
  grid-area: panel;
  border-left: 1px solid var(--border);
}
@media (max-width: 760px) {
  .layout {
    grid-template: "graph" max-content "panel" max-content "list" minmax(280px, 1fr) / minmax(0, 1fr);
    overflow: auto;
  }
  .graph {
    height: 340px;
  }
  .panel {
    border-bottom: 1px solid var(--border);
    border-left: 0;
  }
}
</style>
