import type { Static } from 'typebox'
import * as Type from 'typebox'
import { OptionalObject, OptionalString, oneOf } from '../json.ts'

export const PipelineNodeKind = oneOf(
  'input',
  'step',
  'pipeline',
  'parallel',
  'branch',
  'agent',
  'extractor',
  'output',
)
export type PipelineNodeKind = Static<typeof PipelineNodeKind>

/** What journal events and logs say of a node. */
export const StageIdentity = Type.Object({
  id: Type.String(),
  kind: PipelineNodeKind,
  label: Type.String(),
  agentId: OptionalString,
  pipelineId: OptionalString,
  branchKey: OptionalString,
})
export type StageIdentity = Static<typeof StageIdentity>

const node = {
  ...StageIdentity.properties,
  description: OptionalString,
  metadata: OptionalObject,
  agentName: OptionalString,
}

export interface PipelineGraphNode extends Static<Type.TObject<typeof node>> {
  /** The inside of a nested pipeline, or of a branch that is one. */
  graph?: PipelineGraph
}

export const PipelineGraphEdge = Type.Object({
  id: Type.String(),
  source: Type.String(),
  target: Type.String(),
  label: OptionalString,
})
export type PipelineGraphEdge = Static<typeof PipelineGraphEdge>

const graph = {
  id: Type.String(),
  name: OptionalString,
  description: OptionalString,
  metadata: OptionalObject,
  edges: Type.Array(PipelineGraphEdge),
}

export interface PipelineGraph extends Static<Type.TObject<typeof graph>> {
  nodes: PipelineGraphNode[]
}

export const PipelineGraph = Type.Unsafe<PipelineGraph>(
  Type.Object({ ...graph, nodes: Type.Array(Type.Object({ ...node, graph: OptionalObject })) }),
)
