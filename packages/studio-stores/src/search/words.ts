const MAX_WORD_LENGTH = 40

/** Scripts that are written without spaces. Each of their characters counts as a word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu
const WORD = new RegExp(`[\\p{L}\\p{M}\\p{N}]{1,${MAX_WORD_LENGTH}}`, 'gu')

/**
 * The distinct words of a text, without case or accents. Splitting here, for documents and queries alike,
 * makes every database find the same rows and leaves nothing that one could read as query syntax.
 */
export function wordsOf(text: string): string[] {
  const plain = /[^\0-\x7f]/.test(text)
    ? text
        .normalize('NFKD')
        .replace(/[\u0300-\u036f\ufe00-\ufe0f]/g, '')
        .normalize('NFC')
        .replace(UNSPACED, ' $& ')
    : text
  return [...new Set(plain.toLowerCase().replaceAll('ς', 'σ').match(WORD))]
}
