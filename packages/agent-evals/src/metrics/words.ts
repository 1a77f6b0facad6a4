/** On Node 20 each segment costs a copy of the segmenter's whole input, so it is given a window at a time. */
const WINDOW = 500
/** Where a word ends depends on what follows it, above all in a script with no spaces. */
const LOOKAHEAD = 100

/** In lower case, and in any script. A word longer than the window counts as several. */
export function wordsOf(given: string): string[] {
  const segmenter = new Intl.Segmenter('und', { granularity: 'word' })
  const text = given.normalize('NFKC').toLowerCase()
  const words: string[] = []
  for (let start = 0; start < text.length; ) {
    const window = text.slice(start, start + WINDOW + LOOKAHEAD)
    for (const { segment, index, isWordLike } of segmenter.segment(window)) {
      if (index > 0 && index + segment.length > WINDOW) break
      if (isWordLike) words.push(segment)
      start += segment.length
    }
  }
  return words
}
