import { graphlib, layout } from '@dagrejs/dagre'
import type { Direction, GraphEdge, GraphNode } from './graph.ts'

interface Point {
  x: number
  y: number
}

export interface Box extends Point {
  width: number
  height: number
}

export interface Route {
  /** SVG path data. */
  path: string
  labelAt: Point
}

export interface Layout {
  boxes: Map<string, Box>
  /** In the order of the edges. */
  routes: Route[]
}

const CARD = { width: 188, height: 50 }
const MARKER = { width: 84, height: 26 }
const LABEL = { characterWidth: 6.5, height: 18 }
const LOOP_REACH = 34

export function layOut(nodes: GraphNode[], edges: GraphEdge[], direction: Direction): Layout {
  const graph = new graphlib.Graph({ compound: true, multigraph: true })
  const isNested = nodes.some(({ parent }) => parent !== undefined)
  // A group's padding comes from these gaps, and its title needs the room.
  graph.setGraph({
    rankdir: direction === 'down' ? 'TB' : 'LR',
    nodesep: 40,
    edgesep: isNested ? 36 : 20,
    ranksep: 44,
  })
  // Ids come from users, and dagre keeps its nodes in plain objects.
  const key = (id: string) => `node:${id}`
  for (const { id, marker } of nodes) graph.setNode(key(id), { ...(marker ? MARKER : CARD) })
  for (const { id, parent } of nodes) if (parent !== undefined) graph.setParent(key(id), key(parent))
  edges.forEach(({ from, to, label }, index) => {
    const size = label ? { width: label.length * LABEL.characterWidth, height: LABEL.height } : {}
    graph.setEdge(key(from), key(to), { ...size, labelpos: 'c' }, String(index))
  })
  layout(graph)

  const boxOf = (id: string): Box => {
    const { x, y, width, height } = graph.node(key(id))
    return { x: x - width / 2, y: y - height / 2, width, height }
  }
  const routes = edges.map(({ from, to, label = '' }, index): Route => {
    if (from === to) return loop(boxOf(from), direction, label.length * LABEL.characterWidth)
    const { points, x = 0, y = 0 } = graph.edge(key(from), key(to), String(index))
    return { path: curveThrough(points), labelAt: { x, y } }
  })
  return { boxes: new Map(nodes.map(({ id }) => [id, boxOf(id)])), routes }
}

/** Starts and ends on the outer points, and rounds each corner between them. */
function curveThrough(points: Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const next = points[index + 1]
      if (index === 0) return `M${x},${y}`
      return next ? `Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}` : `L${x},${y}`
    })
    .join(' ')
}

/** An edge from a node to itself, on the side where dagre leaves room for it. */
function loop({ x, y, width, height }: Box, direction: Direction, labelWidth: number): Route {
  const [right, bottom, centre, middle] = [x + width, y + height, x + width / 2, y + height / 2]
  if (direction === 'down') {
    const far = right + LOOP_REACH
    return {
      path: `M${right},${middle - 10} C${far},${middle - 24} ${far},${middle + 24} ${right},${middle + 10}`,
      labelAt: { x: far + labelWidth / 2, y: middle },
    }
  }
  const far = bottom + LOOP_REACH
  return {
    path: `M${centre - 10},${bottom} C${centre - 24},${far} ${centre + 24},${far} ${centre + 10},${bottom}`,
    labelAt: { x: centre, y: far + LABEL.height / 2 },
  }
}
