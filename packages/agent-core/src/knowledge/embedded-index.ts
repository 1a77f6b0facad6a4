import { untilAborted } from '../concurrency.ts'
import {
  type IndexPage,
  type KnowledgeDocument,
  matchesFilter,
  pageOfList,
  type SearchHit,
  type SearchIndex,
  type SearchQuery,
} from './search-index.ts'

/** How one kind of index scores texts. */
export interface Ranker {
  readonly kind: string
  /** Learns some of the documents from the start of the list, and gives how many. A known id is replaced. */
  learn(documents: KnowledgeDocument[]): Promise<number>
  forget(id: string): void
  score(query: string, signal?: AbortSignal): Promise<Iterable<{ id: string; score: number }>>
}

/** The most documents that a ranker is offered at once. */
const BATCH_SIZE = 500

/** An index in this process's memory. Documents are indexed by the first search after they were added. */
export class EmbeddedIndex implements SearchIndex {
  readonly kind: string
  readonly #ranker: Ranker
  readonly #documents = new Map<string, KnowledgeDocument>()
  readonly #unlearned = new Map<string, KnowledgeDocument>()
  #list: KnowledgeDocument[] | undefined
  #learning: Promise<void> | undefined

  constructor(ranker: Ranker, documents: Iterable<KnowledgeDocument>) {
    this.kind = ranker.kind
    this.#ranker = ranker
    this.add(documents)
  }

  get size(): number {
    return this.#documents.size
  }

  /** A known id replaces its document. If any document is refused, none is added. */
  add(documents: Iterable<KnowledgeDocument>): this {
    for (const document of checked(documents)) {
      const { id, text } = document
      if (this.#documents.get(id)?.text !== text) this.#unlearned.set(id, document)
      this.#documents.set(id, document)
    }
    this.#list = undefined
    return this
  }

  delete(id: string): void {
    this.#documents.delete(id)
    this.#unlearned.delete(id)
    this.#ranker.forget(id)
    this.#list = undefined
  }

  /** Indexes what was added, so that no search has to wait for that. After a failure it goes on where it was. */
  async ready(): Promise<void> {
    while (this.#unlearned.size) {
      this.#learning ??= this.#learnBatch().finally(() => {
        this.#learning = undefined
      })
      await this.#learning
    }
  }

  async search({ query, topK, threshold = -Infinity, filter, signal }: SearchQuery): Promise<SearchHit[]> {
    await (signal ? untilAborted(this.ready(), signal) : this.ready())
    const best: SearchHit[] = []
    for (const { id, score } of await this.#ranker.score(query, signal)) {
      if (score < threshold || score <= (best[topK - 1]?.score ?? -Infinity)) continue
      const document = this.#documents.get(id)
      if (!document || (filter && !matchesFilter(document.metadata, filter))) continue
      best.splice(best.findLastIndex((hit) => hit.score >= score) + 1, 0, { ...document, score })
      best.length = Math.min(best.length, topK)
    }
    return best
  }

  async inspect(page: { limit: number; cursor?: string }): Promise<IndexPage> {
    this.#list ??= [...this.#documents.values()]
    return pageOfList(this.#list, page)
  }

  async #learnBatch(): Promise<void> {
    const batch: KnowledgeDocument[] = []
    for (const document of this.#unlearned.values()) if (batch.push(document) === BATCH_SIZE) break
    const count = await this.#ranker.learn(batch)
    // One that was replaced meanwhile is still to be learned, and one that was deleted must not count.
    for (const document of batch.slice(0, count)) {
      if (this.#unlearned.get(document.id) === document) this.#unlearned.delete(document.id)
      if (!this.#documents.has(document.id)) this.#ranker.forget(document.id)
    }
  }
}

function checked(documents: Iterable<KnowledgeDocument>): Iterable<KnowledgeDocument> {
  const byId = new Map<string, KnowledgeDocument>()
  for (const { id, text, metadata } of documents) {
    if (typeof id !== 'string' || !id || typeof text !== 'string')
      throw new TypeError(`Document ${byId.size} needs an id and a text, both strings.`)
    if (byId.has(id)) throw new TypeError(`Two documents have the id ${JSON.stringify(id)}.`)
    byId.set(id, metadata ? { id, text, metadata } : { id, text })
  }
  return byId.values()
}
