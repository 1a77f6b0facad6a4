import { isRecord, type JsonObject } from '@greenroom/studio-types'
import type { Tool } from '../tools/tool.ts'
import { ToolSet, type ToolSource } from '../tools/tool-set.ts'
import type { EmbeddedIndex } from './embedded-index.ts'
import { createKeywordIndex } from './keyword-index.ts'
import type { SearchIndex } from './search-index.ts'
import { createVectorIndex, type EmbeddingModel } from './vector-index.ts'

/** An index whose ids are the names of its tools. */
export interface ToolIndex extends SearchIndex {
  readonly tools: ToolSet
}

export interface ToolIndexOptions {
  /** Search by meaning. Absent, tools are searched by keyword. */
  model?: EmbeddingModel
  /** What a tool is found by. Defaults to its name, description and parameter names. */
  text?(tool: Tool): string
  /** What a filter sees of a tool. */
  metadata?(tool: Tool): JsonObject
}

/** A `ToolSet`, such as that of an MCP server, is followed as it changes. */
export function createToolIndex(source: ToolSource, options: ToolIndexOptions = {}): ToolIndex {
  const { model, text = describe, metadata } = options
  const tools = source instanceof ToolSet ? source : new ToolSet(source)
  const index = model ? createVectorIndex(model) : createKeywordIndex()
  let indexed = { version: -1, names: [] as string[] }

  function current(): EmbeddedIndex {
    if (indexed.version === tools.version) return index
    for (const name of indexed.names) if (!tools.get(name)) index.delete(name)
    const documents = [...tools].map((tool) => ({
      id: tool.name,
      text: text(tool),
      metadata: metadata?.(tool),
    }))
    indexed = { version: tools.version, names: documents.map(({ id }) => id) }
    return index.add(documents)
  }

  return {
    kind: index.kind,
    tools,
    search: async (query) => current().search(query),
    inspect: async (page) => current().inspect(page),
  }
}

function describe({ name, description, parameters: { properties } }: Tool): string {
  const names = [name, ...(isRecord(properties) ? Object.keys(properties) : [])]
  return `${description}\n${names.join(' ').replace(/([a-z])([A-Z])/g, '$1 $2')}`
}
