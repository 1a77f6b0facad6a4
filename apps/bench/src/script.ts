/** What the model is to do. It travels as the prompt, so every system is driven alike. */
export interface Script {
  deltas: number
  /** Chooses the words. */
  seed: number
  /** A word for a search to find. */
  label?: string
  /** Calls `add` first. */
  tool?: boolean
  /** The model fails unless it is sent this many earlier messages. */
  history?: number
  /** Paces the deltas, each of which is then the time at which it was due. */
  intervalMs?: number
}

export const INSTRUCTIONS = 'Follow the script.'
export const ADD_TOOL = { description: 'Add two numbers', args: { a: 20_000, b: 22_042 }, sum: 42_042 }

/** Five characters each, and varied enough that no index or compression has it easy. */
const WORDS = Array.from(
  { length: 8191 },
  (_, index) => ` ${(46_656 + ((index * 7919 * 131) % 1_632_960)).toString(36)}`,
)

const WORD_LENGTH = 5
const TEXT = WORDS.join('').repeat(2)

const firstWord = (seed: number): number => (seed * 211) % WORDS.length

export function wordAt(seed: number, index: number): string {
  return WORDS[(firstWord(seed) + index) % WORDS.length] ?? ''
}

export function expectedText({ seed, deltas }: Script): string {
  const start = firstWord(seed) * WORD_LENGTH
  return TEXT.slice(start, start + deltas * WORD_LENGTH)
}

/** Milliseconds on a clock that all processes of a machine share. */
export function clock(): number {
  return Number(process.hrtime.bigint()) / 1e6
}
