<script lang="ts" module>
import type { Edge } from '@xyflow/svelte'
import type { GraphEdge } from './graph.ts'
import type { Route } from './layout.ts'

export type FlowEdge = Edge<{ edge: GraphEdge; route: Route }>
</script>

<script lang="ts">
import type { EdgeProps } from '@xyflow/svelte'

let { data }: EdgeProps<FlowEdge> = $props()
const arrow = $props.id()
</script>

{#if data}
  {const { edge, route } = $derived(data)}
  <g class={{ taken: edge.taken }}>
    <marker id={arrow} viewBox="0 0 8 8" refX="7" refY="4" markerWidth="5.5" markerHeight="5.5" orient="auto">
      <polygon points="0,0 8,4 0,8" />
    </marker>
    <path d={route.path} marker-end="url(#{arrow})" stroke-dasharray={edge.dashed ? '4 3' : undefined} />
    {#if edge.label}
      <text x={route.labelAt.x} y={route.labelAt.y}>{edge.label}</text>
    {/if}
  </g>
{/if}

<style>
g {
  color: color-mix(in srgb, var(--text-faint) 60%, var(--bg-subtle));
}
.taken {
  color: var(--accent);
}
polygon {
  fill: currentColor;
}
path {
  fill: none;
  stroke: currentColor;
  stroke-width: 1.4;
}
text {
  fill: var(--text-muted);
  stroke: var(--bg-subtle);
  stroke-width: 6;
  font-size: 11px;
  text-anchor: middle;
  dominant-baseline: middle;
  paint-order: stroke;
}
</style>
