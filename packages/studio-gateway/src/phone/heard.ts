import type { SpokenPiece } from '@greenroom/studio-types'
import type { Heard } from '../calls/interruption.ts'

/** A piece that went to the carrier. An announcement has no `speechId`, since it is in no history. */
export interface Said extends SpokenPiece {
  speechId: string | undefined
}

/** A carrier gives back what it spoke with its own spacing and punctuation, so only these are compared. */
const LETTERS = /[\p{L}\p{N}]/gu
const lettersOf = (text: string): string => text.toUpperCase().match(LETTERS)?.join('') ?? ''

/** Finds how far the caller got in `said`, from the carrier's account of what it spoke before it was cut off. */
export function heardOf(said: Said[], utterance: string): Heard {
  let count = countHeard(said, lettersOf(utterance))
  const heard: Heard = { speechId: undefined, length: 0 }
  for (const { speechId, written, spoken } of said) {
    const letters = lettersOf(spoken).length
    // Punctuation goes with the word before it.
    if (count === 0 && (written !== spoken || speechId !== heard.speechId)) break
    const isCut = letters > count && written === spoken
    if (speechId !== undefined) {
      if (speechId !== heard.speechId) Object.assign(heard, { speechId, length: 0 })
      heard.length += isCut ? lengthOf(written, count) : written.length
    }
    if (letters > count) break
    count -= letters
  }
  return heard
}

/** The utterance may begin where any speech or announcement does. */
function countHeard(said: Said[], heard: string): number {
  let all = ''
  const starts: number[] = []
  said.forEach(({ speechId, spoken }, index) => {
    if (index === 0 || speechId !== said[index - 1]?.speechId) starts.push(all.length)
    all += lettersOf(spoken)
  })
  const start = starts.findLast((at) => all.startsWith(heard, at)) ?? all.indexOf(heard)
  // An account that fits nowhere, as when the carrier spells out numbers, still says about how much was spoken.
  return start >= 0 ? start + heard.length : Math.min((starts.at(-1) ?? 0) + heard.length, all.length)
}

/** The length of the start of `text` that has `count` letters, with the punctuation after them. */
function lengthOf(text: string, count: number): number {
  let left = count
  for (const { 0: letter, index } of text.matchAll(LETTERS)) {
    if (left <= 0) return text.slice(0, index).trimEnd().length
    left -= lettersOf(letter).length
  }
  return text.length
}
