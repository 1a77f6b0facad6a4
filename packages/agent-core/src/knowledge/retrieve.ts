import { type JsonObject, type Retrieved, textOf } from '@greenroom/studio-types'
import type { Agent, AgentConfig } from '../agent/agent.ts'
import type { AgentRun } from '../agent/agent-run.ts'
import { untilAborted } from '../concurrency.ts'
import { AgentError } from '../errors.ts'
import type { MetadataFilter, SearchHit, SearchIndex } from './search-index.ts'

/** Who a search is for. */
export interface Asker {
  userId?: string
  /** The `metadata` of the run. */
  context?: JsonObject
}

export interface RetrievalOptions {
  /** The most results. Defaults to 4. */
  topK?: number
  /** The least score. */
  threshold?: number
  /** A function can keep each user to their own documents. */
  filter?: MetadataFilter | ((asker: Asker) => MetadataFilter)
  /** Names the source in the console. */
  label?: string
}

export interface DynamicContextOptions extends RetrievalOptions {
  /** What the model reads of a hit. Defaults to its text. */
  format?(hit: SearchHit): string
}

export type DynamicSource<Index extends SearchIndex = SearchIndex> = DynamicContextOptions & {
  index: Index
  topK: number
}

/** Of a longer prompt, the start and the end are searched for: a question stands at one or the other. */
const MAX_QUERY_LENGTH = 4000

export function hasDynamicSources({ dynamicContext, dynamicTools }: AgentConfig): boolean {
  return dynamicContext.length + dynamicTools.length > 0
}

/** What the agent's indexes give for a prompt. */
export async function retrieve(
  agent: Agent,
  prompt: string,
  asker: Asker,
  signal?: AbortSignal,
): Promise<Retrieved> {
  const half = MAX_QUERY_LENGTH / 2
  const query = prompt.length > MAX_QUERY_LENGTH ? `${prompt.slice(0, half)}\n${prompt.slice(-half)}` : prompt
  async function search(source: DynamicSource, sourceId: string): Promise<SearchHit[]> {
    const { index, topK, threshold, filter, label = sourceId } = source
    if (!query.trim()) return []
    const wanted = typeof filter === 'function' ? filter(asker) : filter
    let hits: SearchHit[]
    try {
      hits = await index.search({ query, topK, threshold, filter: wanted, signal })
    } catch (error) {
      throw namingIndex(error, label)
    }
    return hits.filter(({ score }) => score >= (threshold ?? -Infinity)).slice(0, topK)
  }

  const documents = agent.config.dynamicContext.map(async (source, position) =>
    (await search(source, `dynamic-context-${position}`)).map((hit) => ({
      id: hit.id,
      text: source.format?.(hit) ?? hit.text,
      additionalProps: hit.metadata,
      score: hit.score,
    })),
  )
  const tools = agent.config.dynamicTools.map(async (source, position) =>
    (await search(source, `dynamic-tools-${position}`)).flatMap(({ id: name, score }) => {
      const tool = source.index.tools.get(name)
      // A name means one tool, so one that an earlier source also has is never offered.
      if (!tool || agent.findTool(name) !== tool) return []
      return { name, description: tool.description, parameters: tool.parameters, score }
    }),
  )
  const found = await Promise.all([Promise.all(documents), Promise.all(tools)])
  return {
    documents: unique(found[0].flat(), ({ id, text }) => `${id} ${text}`),
    tools: unique(found[1].flat(), ({ name }) => name),
  }
}

/** An index does not know what its agent calls it. Searches share their error, so it is not changed. */
function namingIndex(error: unknown, label: string): unknown {
  if (!(error instanceof AgentError) || error.code !== 'embedding') return error
  const message = `The index ${JSON.stringify(label)} failed. ${error.message}`
  return Object.assign(new AgentError(error.name, error.code, message), { cause: error.cause })
}

function unique<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const keys = items.map(keyOf)
  return items.filter((item, index) => keys.indexOf(keyOf(item)) === index)
}

/** Once a run: its later turns, and a resume, read the result from the journal. */
export async function retrieveForRun({ agent, scope, options, signal }: AgentRun): Promise<void> {
  if (scope.last('retrieval_end')) return
  if (!scope.last('retrieval_start')) scope.record({ type: 'retrieval_start' })
  const prompt = scope.start?.message ? textOf(scope.start.message) : ''
  const asker = { userId: options.userId, context: options.metadata }
  const retrieved = await untilAborted(retrieve(agent, prompt, asker, signal), signal)
  scope.record({ type: 'retrieval_end', ...retrieved })
}
