import { type JsonObject, type JsonValue, StudioError } from '@greenroom/studio-types'

export interface KnowledgeDocument {
  id: string
  text: string
  metadata?: JsonObject
}

export interface SearchHit extends KnowledgeDocument {
  /** Higher is better. The scale is the index's own. */
  score: number
}

type Scalar = Exclude<JsonValue, object>

/** Each named metadata field must equal the value, or one of a list. `undefined` matches only an absent field. */
export type MetadataFilter = Record<string, Scalar | undefined | (Scalar | undefined)[]>

export interface SearchQuery {
  query: string
  topK: number
  /** The least score. */
  threshold?: number
  filter?: MetadataFilter
  signal?: AbortSignal
}

export interface IndexPage {
  items: KnowledgeDocument[]
  nextCursor?: string
  totalCount?: number
}

/** All that an agent and Studio need of an index. Implement it to retrieve from a database of your own. */
export interface SearchIndex {
  /** Shown in the console, such as `keyword`. */
  readonly kind?: string
  /** Best first. */
  search(query: SearchQuery): Promise<SearchHit[]>
  /** Without it, the console cannot browse the index. */
  inspect?(page: { limit: number; cursor?: string }): Promise<IndexPage>
}

export function matchesFilter(metadata: JsonObject | undefined, filter: MetadataFilter): boolean {
  return Object.entries(filter).every(([key, wanted]) =>
    Array.isArray(wanted) ? wanted.some((value) => value === metadata?.[key]) : wanted === metadata?.[key],
  )
}

/** `inspect` for documents that are at hand. The cursor is a position. */
export function pageOfList(
  documents: KnowledgeDocument[],
  { limit, cursor = '0' }: { limit: number; cursor?: string },
): IndexPage {
  if (!/^\d+$/.test(cursor))
    throw new StudioError('bad_request', 'cursor must be the nextCursor of an earlier page of this list.')
  const end = Number(cursor) + limit
  const totalCount = documents.length
  return {
    items: documents.slice(Number(cursor), end),
    nextCursor: end < totalCount ? String(end) : undefined,
    totalCount,
  }
}
