export interface GraphNode {
  id: string
  label: string
  /** A second line. It may change without moving anything. */
  detail?: string
  /** Colours the node as `statusTone` does. A `running` node pulses. */
  status?: string
  /** A short note in the corner, such as a count or a time. */
  badge?: string
  /** The node that this one is drawn inside. Edges must join nodes that hold no others. */
  parent?: string
  /** Drawn as a small pill that cannot be selected: a start or an end. */
  marker?: boolean
}

export interface GraphEdge {
  from: string
  to: string
  label?: string
  dashed?: boolean
  /** The run went this way. */
  taken?: boolean
}

export type Direction = 'down' | 'right'

/** What a layout depends on. While this stays the same, nodes only change colour. */
export function shapeOf(nodes: GraphNode[], edges: GraphEdge[], direction: Direction): string {
  return JSON.stringify([
    direction,
    nodes.map(({ id, parent, marker }) => [id, parent, marker]),
    edges.map(({ from, to, label }) => [from, to, label]),
  ])
}
