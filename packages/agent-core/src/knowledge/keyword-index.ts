import { setImmediate as nextTick } from 'node:timers/promises'
import type MiniSearch from 'minisearch'
import { EmbeddedIndex } from './embedded-index.ts'
import type { KnowledgeDocument } from './search-index.ts'

/** Ranks by shared words (BM25), and needs no model. */
export function createKeywordIndex(documents: Iterable<KnowledgeDocument> = []): EmbeddedIndex {
  let engine: MiniSearch<KnowledgeDocument> | undefined
  const learned = new Map<string, KnowledgeDocument>()
  // The engine's `discard` needs no text, but leaves entries behind that spoil the next search's scores.
  const forget = (id: string): void => {
    const document = learned.get(id)
    if (document) engine?.remove(document)
    learned.delete(id)
  }
  return new EmbeddedIndex(
    {
      kind: 'keyword',
      forget,
      async learn(batch) {
        engine ??= (await import('./keyword-engine.ts')).createKeywordEngine()
        for (const document of batch) {
          forget(document.id)
          learned.set(document.id, document)
        }
        engine.addAll(batch)
        await nextTick()
        return batch.length
      },
      score: async (query) => engine?.search(query) ?? [],
    },
    documents,
  )
}
