import MiniSearch from 'minisearch'
import { stemmer } from 'stemmer'
import { eng } from 'stopword'
import type { KnowledgeDocument } from './search-index.ts'

const STOP_WORDS = new Set(eng)
const WORD = /[\p{L}\p{M}\p{N}]+/gu
const LATIN_ACCENTS = /[\u0300-\u036f]/g
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u
const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' })

function words(text: string): string[] {
  const found = text.normalize('NFKD').replace(LATIN_ACCENTS, '').normalize().toLowerCase().match(WORD) ?? []
  if (!UNSPACED_SCRIPT.test(text)) return found
  return found.flatMap((run) => Array.from(segmenter.segment(run), ({ segment }) => segment))
}

export function createKeywordEngine(): MiniSearch<KnowledgeDocument> {
  return new MiniSearch({
    fields: ['text'],
    tokenize: words,
    processTerm: (word) => (STOP_WORDS.has(word) ? null : stemmer(word)),
    searchOptions: { tokenize: (query) => [...new Set(words(query))] },
  })
}
