<!-- @component A directed graph, laid out by itself. It fills its parent, which needs a height. -->
<script lang="ts">
import '@xyflow/svelte/dist/base.css'
import { Background, Controls, Position, SvelteFlow } from '@xyflow/svelte'
import { untrack } from 'svelte'
import { type Direction, type GraphEdge, type GraphNode, shapeOf } from './graph.ts'
import EdgeView, { type FlowEdge } from './graph-edge.svelte'
import NodeView, { type FlowNode } from './graph-node.svelte'
import { layOut } from './layout.ts'

interface Props {
  label: string
  /** A parent comes before the nodes inside it. */
  nodes: GraphNode[]
  edges: GraphEdge[]
  direction?: Direction
  selected?: string
  onselect?: (id: string) => void
}

let { label, nodes, edges, direction = 'down', selected, onselect }: Props = $props()

// Edges follow the layout's routes, but Svelte Flow draws one only between two handles.
const HANDLES: FlowNode['handles'] = [
  { type: 'target', position: Position.Top, x: 0, y: 0 },
  { type: 'source', position: Position.Bottom, x: 0, y: 0 },
]

const shape = $derived(shapeOf(nodes, edges, direction))
const { boxes, routes } = $derived.by(() => {
  void shape
  return untrack(() => layOut(nodes, edges, direction))
})

const flowNodes = $derived.by(() => {
  const groups = new Set(nodes.map(({ parent }) => parent))
  return nodes.map((node): FlowNode => {
    const { x = 0, y = 0, width, height } = boxes.get(node.id) ?? {}
    const isGroup = groups.has(node.id)
    const select = onselect && !node.marker ? () => onselect(node.id) : undefined
    return {
      id: node.id,
      type: 'card',
      position: { x, y },
      width,
      height,
      measured: { width, height },
      handles: HANDLES,
      zIndex: isGroup ? 0 : 1,
      data: { node, isGroup, isSelected: node.id === selected, select },
    }
  })
})

const flowEdges = $derived(
  edges.flatMap((edge, index): FlowEdge[] => {
    const route = routes[index]
    return route
      ? [{ id: String(index), type: 'routed', source: edge.from, target: edge.to, data: { edge, route } }]
      : []
  }),
)

const fitViewOptions = { maxZoom: 1, padding: '24px' } as const
/** A graph too big to read whole opens at its start. */
const MOST_AT_FIRST = 20
const opening = $derived.by(() => {
  if (nodes.length <= MOST_AT_FIRST) return fitViewOptions
  const axis = direction === 'down' ? 'y' : 'x'
  const cards = flowNodes
    .filter(({ data }) => !data.isGroup)
    .sort((a, b) => a.position[axis] - b.position[axis])
  return { ...fitViewOptions, nodes: cards.slice(0, 8).map(({ id }) => ({ id })) }
})
</script>

<figure aria-label={label}>
  {#key shape}
    <SvelteFlow
      nodes={flowNodes}
      edges={flowEdges}
      nodeTypes={{ card: NodeView }}
      edgeTypes={{ routed: EdgeView }}
      fitView
      fitViewOptions={opening}
      minZoom={0.02}
      nodesDraggable={false}
      nodesConnectable={false}
      nodesFocusable={false}
      edgesFocusable={false}
      elementsSelectable={false}
      deleteKey={null}
    >
      <Background gap={16} />
      <Controls showLock={false} {fitViewOptions} />
    </SvelteFlow>
  {/key}
</figure>

<style>
figure {
  --xy-background-color: var(--bg-subtle);
  --xy-background-pattern-color: var(--border-strong);
  --xy-attribution-background-color: transparent;
  height: 100%;
  min-height: 240px;
  margin: 0;
}
figure :global(.svelte-flow__handle) {
  visibility: hidden;
}
figure :global(.svelte-flow__attribution) {
  color: var(--text-faint);
}
figure :global(.svelte-flow__controls) {
  overflow: hidden;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  background: var(--bg-raised);
  color: var(--text-muted);
}
figure :global(.svelte-flow__controls-button svg) {
  fill: currentColor;
}
</style>
