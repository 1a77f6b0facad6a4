import { setImmediate as nextTick } from 'node:timers/promises'
import type MiniSearch from 'minisearch'
import { EmbeddedIndex } from './embedded-index.ts'
import type { KnowledgeDocument } from './search-index.ts'

/** Ranks by shared words (BM25), and needs no model. */
export function createKeywordIndex(documents: Iterable<KnowledgeDocument> = []): EmbeddedIndex {
  let engine: MiniSearch<KnowledgeDocument> | undefined
  const forget = (id: string): void => {
    if (engine?.has(id)) engine.discard(id)
  }
  return new EmbeddedIndex(
    {
      kind: 'keyword',
      forget,
      async learn(batch) {
        engine ??= (await import('./keyword-engine.ts')).createKeywordEngine()
        for (const { id } of batch) forget(id)
        engine.addAll(batch)
        await nextTick()
        return batch.length
      },
      score: async (query) => engine?.search(query) ?? [],
    },
    documents,
  )
}
