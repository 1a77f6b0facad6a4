import type { PipelineGraph, PipelineGraphNode } from '@greenroom/studio-types'
import { formatDuration, sentenceCase } from '../format.ts'
import type { GraphEdge, GraphNode } from '../graph/graph.ts'
import type { StageRun } from './stage-log.ts'

export interface Drawing {
  nodes: GraphNode[]
  edges: GraphEdge[]
  /** By path, which is also the id of a drawn node. */
  stages: Map<string, PipelineGraphNode>
}

const isEnd = ({ kind }: PipelineGraphNode): boolean => kind === 'input' || kind === 'output'

/** Draws a pipeline with its nested pipelines opened up, and coloured by a run if there is one. */
export function drawPipeline(root: PipelineGraph, run: ReadonlyMap<string, StageRun> = new Map()): Drawing {
  const drawing: Drawing = { nodes: [], edges: [], stages: new Map() }
  /** Edges cannot touch a group, so they go to the nodes at which it is entered and left. */
  type Ports = { entries: string[]; exits: string[] }

  function addNode(node: PipelineGraphNode, prefix: string): Ports {
    const id = `${prefix}/${node.id}`
    const { status, end } = run.get(id) ?? {}
    const marker = isEnd(node)
    if (!marker) drawing.stages.set(id, node)
    const detail = marker ? undefined : (end?.error?.message ?? node.description ?? sentenceCase(node.kind))
    const badge = end && formatDuration(end.durationMs)
    drawing.nodes.push({ id, label: node.label, detail, status, badge, marker, parent: prefix || undefined })
    return node.graph?.nodes.some((inner) => !isEnd(inner))
      ? addGraph(node.graph, id)
      : { entries: [id], exits: [id] }
  }

  function addGraph({ nodes, edges }: PipelineGraph, prefix: string): Ports {
    const shown = nodes.filter((node) => !prefix || !isEnd(node))
    const ports = new Map(shown.map((node) => [node.id, addNode(node, prefix)]))
    const own: Ports = { entries: [], exits: [] }
    for (const { source, target } of edges) {
      const [exits, entries] = [ports.get(source)?.exits, ports.get(target)?.entries]
      if (!exits) own.entries.push(...(entries ?? []))
      else if (!entries) own.exits.push(...exits)
      else
        for (const from of exits)
          for (const to of entries) drawing.edges.push({ from, to, taken: isTaken(from, to) })
    }
    return own
  }

  const isTaken = (from: string, to: string): boolean =>
    to === '/output' ? run.get(from)?.status === 'completed' : run.has(to)

  addGraph(root, '')
  return drawing
}
