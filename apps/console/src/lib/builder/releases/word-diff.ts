import { diffWordsWithSpace } from 'diff'

/** Text that stayed, and then what was replaced after it. */
export interface Stretch {
  kept: string
  removed: string
  added: string
}

/** Texts that take longer than this to compare are shown whole, one after the other. */
const TIMEOUT_MS = 100

/** Changes with only spaces between them are one, so that a rewritten sentence reads as a sentence. */
export function wordDiff(before: string, after: string): Stretch[] {
  const pieces = diffWordsWithSpace(before, after, { timeout: TIMEOUT_MS })
  if (!pieces) return [{ kept: '', removed: before, added: after }]
  let last: Stretch = { kept: '', removed: '', added: '' }
  const stretches = [last]
  for (const [index, { value, added, removed }] of pieces.entries()) {
    const between = index > 0 && index < pieces.length - 1 && /^ +$/.test(value)
    if (added || removed || between) {
      if (!added) last.removed += value
      if (!removed) last.added += value
    } else {
      last = { kept: value, removed: '', added: '' }
      stretches.push(last)
    }
  }
  return stretches
}
