import type { Static } from 'typebox'
import * as Type from 'typebox'
import { ContextDocument } from '../agents/completion.ts'
import { nextCursor } from '../http/route.ts'
import {
  Count,
  OptionalJson,
  OptionalNumber,
  OptionalObject,
  OptionalString,
  oneOf,
  Timestamp,
} from '../json.ts'

export const StudioKnowledgeSourceKind = oneOf('static_context', 'dynamic_context', 'dynamic_tools')
export type StudioKnowledgeSourceKind = Static<typeof StudioKnowledgeSourceKind>

export const StudioKnowledgeSourceSummary = Type.Object({
  sourceId: Type.String(),
  kind: StudioKnowledgeSourceKind,
  label: Type.String(),
  count: Type.Integer({ description: 'The static documents, or 1 for an index, whose size is `itemCount`' }),
  inspectable: Type.Boolean(),
  itemCount: Type.Optional(Count),
  indexKind: OptionalString,
  topK: OptionalNumber,
  threshold: OptionalNumber,
  warning: OptionalString,
})
export type StudioKnowledgeSourceSummary = Static<typeof StudioKnowledgeSourceSummary>

const { score: _, ...unscored } = ContextDocument.properties
export const StudioStaticKnowledgeDocument = Type.Object(unscored)
export type StudioStaticKnowledgeDocument = Static<typeof StudioStaticKnowledgeDocument>

export const StudioKnowledgeEvidenceDocument = ContextDocument
export type StudioKnowledgeEvidenceDocument = ContextDocument

export const StudioKnowledgeEvidence = Type.Object({
  traceId: Type.String(),
  runId: Type.String(),
  agentId: Type.String(),
  sessionId: Type.String({ description: 'Empty for a run with no session' }),
  observationId: Type.String(),
  observationName: Type.String(),
  turn: Count,
  startedAt: Timestamp,
  query: OptionalString,
  documentCount: Count,
  toolCount: Count,
  documents: Type.Array(StudioKnowledgeEvidenceDocument, {
    description: 'The start of each. Those that were retrieved have a score',
  }),
  tools: Type.Array(Type.String()),
  retrievedTools: Type.Array(Type.Object({ name: Type.String(), score: Type.Number() })),
})
export type StudioKnowledgeEvidence = Static<typeof StudioKnowledgeEvidence>

export const StudioAgentKnowledgeConfig = Type.Object({
  agentId: Type.String(),
  agentName: OptionalString,
  sources: Type.Array(StudioKnowledgeSourceSummary),
  staticContext: Type.Array(StudioStaticKnowledgeDocument),
})
export type StudioAgentKnowledgeConfig = Static<typeof StudioAgentKnowledgeConfig>

export const StudioKnowledgeSummary = Type.Object({
  agents: Type.Array(StudioAgentKnowledgeConfig),
  evidence: Type.Array(StudioKnowledgeEvidence),
})
export type StudioKnowledgeSummary = Static<typeof StudioKnowledgeSummary>

export const StudioKnowledgeItemKind = oneOf('static_context', 'dynamic_context', 'dynamic_tool')
export type StudioKnowledgeItemKind = Static<typeof StudioKnowledgeItemKind>

export const StudioKnowledgeItem = Type.Object({
  id: Type.String(),
  kind: StudioKnowledgeItemKind,
  text: OptionalString,
  document: OptionalJson,
  toolName: OptionalString,
  description: OptionalString,
  parameterKeys: Type.Optional(Type.Array(Type.String())),
  metadata: OptionalObject,
  score: OptionalNumber,
})
export type StudioKnowledgeItem = Static<typeof StudioKnowledgeItem>

export const StudioKnowledgeItemsPage = Type.Object({
  agentId: Type.String(),
  sourceId: Type.String(),
  kind: StudioKnowledgeSourceKind,
  inspectable: Type.Boolean(),
  items: Type.Array(StudioKnowledgeItem),
  nextCursor,
  totalCount: Type.Optional(Count),
  message: OptionalString,
})
export type StudioKnowledgeItemsPage = Static<typeof StudioKnowledgeItemsPage>

export const StudioKnowledgeSearchRequest = Type.Object({
  agentId: Type.String(),
  query: Type.String({ minLength: 1 }),
  userId: OptionalString,
  context: OptionalObject,
})
export type StudioKnowledgeSearchRequest = Static<typeof StudioKnowledgeSearchRequest>

export const StudioKnowledgeSearchResult = Type.Object({
  agentId: Type.String(),
  query: Type.String(),
  durationMs: Type.Number(),
  items: Type.Array(StudioKnowledgeItem, { description: 'What a run with this prompt would be given' }),
})
export type StudioKnowledgeSearchResult = Static<typeof StudioKnowledgeSearchResult>
