import type { Agent, IndexPage, KnowledgeDocument } from '@greenroom/agent-core'
import { type DynamicSource, pageOfList, retrieve } from '@greenroom/agent-core/engine'
import {
  isRecord,
  type knowledgeRoutes,
  notFound,
  type StudioAgentKnowledgeConfig,
  type StudioKnowledgeItem,
  type StudioKnowledgeSourceKind,
  type StudioKnowledgeSourceSummary,
  type ToolDefinition,
  toErrorInfo,
} from '@greenroom/studio-types'
import type { StudioAgent } from '../agents/agent-registry.ts'
import { type Api, DEFAULT_PAGE_SIZE, type RuntimeContext } from '../feature.ts'
import { recentEvidence } from './evidence.ts'
import { withPatience } from './patience.ts'

interface Source {
  sourceId: string
  kind: StudioKnowledgeSourceKind
  label: string
  dynamic?: DynamicSource
  inspect?(page: { limit: number; cursor?: string }): Promise<IndexPage>
  toItem(document: KnowledgeDocument): StudioKnowledgeItem
}

export function hasKnowledge({ config }: Agent): boolean {
  return config.documents.length + config.dynamicContext.length + config.dynamicTools.length > 0
}

function toolItem({ name, description, parameters: { properties } }: ToolDefinition): StudioKnowledgeItem {
  const parameterKeys = isRecord(properties) ? Object.keys(properties) : []
  return { id: name, kind: 'dynamic_tool', toolName: name, description, parameterKeys }
}

function sourcesOf({ config }: Agent): Source[] {
  const indexed = (dynamic: DynamicSource, name: string, position: number, count: number) => ({
    sourceId: `dynamic-${name}-${position}`,
    label: dynamic.label ?? `Dynamic ${name}${count > 1 ? ` ${position + 1}` : ''}`,
    dynamic,
    inspect: dynamic.index.inspect?.bind(dynamic.index),
  })
  return [
    {
      sourceId: 'static-context',
      kind: 'static_context',
      label: 'Static context',
      inspect: async (page) => pageOfList(config.documents, page),
      toItem: ({ id, text }) => ({ id, kind: 'static_context', text }),
    },
    ...config.dynamicContext.map(
      (dynamic, position, { length }): Source => ({
        ...indexed(dynamic, 'context', position, length),
        kind: 'dynamic_context',
        toItem: ({ id, text, metadata }) => ({ id, kind: 'dynamic_context', text, metadata }),
      }),
    ),
    ...config.dynamicTools.map(
      (dynamic, position, { length }): Source => ({
        ...indexed(dynamic, 'tools', position, length),
        kind: 'dynamic_tools',
        toItem: ({ id, text, metadata }) => ({
          ...toolItem(dynamic.index.tools.get(id) ?? { name: id, description: text, parameters: {} }),
          metadata,
        }),
      }),
    ),
  ]
}

/** An index that fails spoils only its own line. */
async function summarise({
  sourceId,
  kind,
  label,
  dynamic,
  inspect,
}: Source): Promise<StudioKnowledgeSourceSummary> {
  const size: { itemCount?: number; warning?: string } = await withPatience(async () =>
    inspect?.({ limit: 1 }),
  ).then(
    (page) => ({ itemCount: page?.totalCount }),
    (error) => ({ warning: toErrorInfo(error).message }),
  )
  return {
    sourceId,
    kind,
    label,
    count: dynamic ? 1 : (size.itemCount ?? 0),
    inspectable: inspect !== undefined,
    indexKind: dynamic?.index.kind,
    topK: dynamic?.topK,
    threshold: dynamic?.threshold,
    ...size,
  }
}

async function knowledgeOf({ id, name, agent }: StudioAgent): Promise<StudioAgentKnowledgeConfig> {
  const sources = await Promise.all(sourcesOf(agent).map(summarise))
  return { agentId: id, agentName: name, sources, staticContext: agent.config.documents }
}

export function createKnowledgeApi({ agents, stores }: RuntimeContext): Api<typeof knowledgeRoutes> {
  return {
    async getKnowledge({ agentId, limit = DEFAULT_PAGE_SIZE }) {
      const chosen = agentId === undefined ? [...agents] : [agents.get(agentId)]
      const [configs, evidence] = await Promise.all([
        Promise.all(chosen.map(knowledgeOf)),
        recentEvidence(stores, { agentId, limit }),
      ])
      return { agents: configs, evidence }
    },
    async listKnowledgeItems({ agentId, sourceId, limit = DEFAULT_PAGE_SIZE, cursor }) {
      const source = sourcesOf(agents.get(agentId).agent).find((each) => each.sourceId === sourceId)
      if (!source) throw notFound('knowledge source', sourceId)
      const { kind, inspect, toItem } = source
      const base = { agentId, sourceId, kind, inspectable: inspect !== undefined }
      if (!inspect)
        return { ...base, items: [], message: 'This index cannot be browsed: it has no inspect method.' }
      const { items, nextCursor, totalCount } = await inspect({ limit, cursor })
      return { ...base, items: items.map(toItem), nextCursor, totalCount }
    },
    async searchKnowledge({ agentId, query, userId, context }) {
      const { agent } = agents.get(agentId)
      const startedAt = performance.now()
      const { documents, tools } = await retrieve(agent, query, { userId, context })
      const items: StudioKnowledgeItem[] = [
        ...documents.map(({ additionalProps: metadata, ...hit }) => ({
          ...hit,
          kind: 'dynamic_context' as const,
          metadata,
        })),
        ...tools.map((tool) => ({ ...toolItem(tool), score: tool.score })),
      ]
      return { agentId, query, durationMs: performance.now() - startedAt, items }
    },
  }
}
