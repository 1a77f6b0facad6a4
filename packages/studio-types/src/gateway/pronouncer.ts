/** Scripts that put no spaces between words have no word boundaries to respect. The long vowel mark is of no script. */
const WORD_CHARACTER = /^(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー])[\p{L}\p{M}\p{N}]/u

const isInWord = (character: string | undefined): boolean => WORD_CHARACTER.test(character ?? '')

/** Some text, and how to say it. */
export interface SpokenPiece {
  written: string
  spoken: string
}

/** Puts a lexicon's spellings into text that comes a token at a time. It holds back only what may yet be one of the words. */
export class Pronouncer {
  readonly #spellings: Map<string, string>
  readonly #prefixes = new Set<string>()
  #held = ''
  #previous: string | undefined

  constructor(said: { word: string; spoken: string }[] = []) {
    this.#spellings = new Map(said.map(({ word, spoken }) => [fold(word.trim()), spoken]))
    for (const word of this.#spellings.keys())
      for (let length = 1; length <= word.length; length++) this.#prefixes.add(word.slice(0, length))
  }

  /** With `isLast`, nothing is held back, and the next text starts afresh. */
  push(token: string, isLast = false): SpokenPiece[] {
    if (!this.#prefixes.size) return token ? [{ written: token, spoken: token }] : []
    const text = this.#held + token
    const pieces: SpokenPiece[] = []
    let plainFrom = 0
    const addPlain = (end: number): void => {
      const written = text.slice(plainFrom, end)
      if (written) pieces.push({ written, spoken: written })
    }
    let at = 0
    while (at < text.length) {
      const end = this.#mayBegin(text, at) ? this.#matchEnd(text, at, isLast) : at
      if (end === undefined) break
      if (end === at) at++
      else {
        addPlain(at)
        const written = text.slice(at, end)
        pieces.push({ written, spoken: this.#spellings.get(fold(written)) ?? written })
        at = plainFrom = end
      }
    }
    addPlain(at)
    this.#previous = isLast ? undefined : (text[at - 1] ?? this.#previous)
    this.#held = text.slice(at)
    return pieces
  }

  #mayBegin(text: string, at: number): boolean {
    // Most letters begin no word, and this tells sooner than the tests for a word's boundary.
    if (!this.#prefixes.has(fold(text.charAt(at)))) return false
    return !(isInWord(text[at - 1] ?? this.#previous) && isInWord(text[at]))
  }

  /** The end of the longest word at `start`, `start` if there is none, and nothing if more text must decide. */
  #matchEnd(text: string, start: number, isLast: boolean): number | undefined {
    let found = start
    for (let end = start + 1; end <= text.length; end++) {
      const candidate = fold(text.slice(start, end))
      if (!this.#prefixes.has(candidate)) break
      if (end === text.length && !isLast) return undefined
      if (this.#spellings.has(candidate) && !(isInWord(text[end - 1]) && isInWord(text[end]))) found = end
    }
    return found
  }
}

/** Upper case, because the lower case of a Greek letter depends on where in the word it stands. */
const fold = (text: string): string => text.toUpperCase()
