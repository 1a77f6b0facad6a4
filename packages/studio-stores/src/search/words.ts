const MAX_WORD_LENGTH = 40

/** Scripts that are written without spaces. Each of their characters counts as a word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu
const WORD = new RegExp(`[\\p{L}\\p{M}\\p{N}]{1,${MAX_WORD_LENGTH}}`, 'gu')

/** Long text is read a part at a time. A part ends before a space or a punctuation mark. */
const PART = /.{1,65536}[^\0-/]*/gs

/**
 * The distinct words of a text, without case or accents. Splitting here, for documents and queries alike,
 * makes every database find the same rows and leaves nothing that one could read as query syntax.
 * Reading stops once the words, with a space between them, are longer than `maxLength`.
 */
export function wordsOf(text: string, maxLength: number = Number.POSITIVE_INFINITY): string[] {
  const words = new Set<string>()
  let length = 0
  for (const [part] of text.matchAll(PART)) {
    for (const word of plainOf(part).match(WORD) ?? []) {
      if (words.size < words.add(word).size) length += word.length + 1
      if (length > maxLength) return [...words]
    }
  }
  return [...words]
}

function plainOf(text: string): string {
  if (!/[^\0-\x7f]/.test(text)) return text.toLowerCase()
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\ufe00-\ufe0f]/g, '')
    .normalize('NFC')
    .replace(UNSPACED, ' $& ')
    .toLowerCase()
    .replaceAll('ς', 'σ')
}
