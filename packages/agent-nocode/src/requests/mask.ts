import type { Secrets } from './headers.ts'

export const MASK = '***'

type Span = [start: number, end: number]

interface Needle {
  text: string
  /** In base64, the character on either side may hold some of the secret's bits. */
  sharesStart?: boolean
  sharesEnd?: boolean
}

/** A text with one kind of escape undone. `origin` turns a position in it into one in the masked text. */
interface Reading {
  text: string
  origin(position: number): number
}

const ESCAPES: { pattern: RegExp; decode(escaped: string): string }[] = [
  { pattern: /\\(?:u[\dA-Fa-f]{4}|["\\/bfnrt])/g, decode: (escaped) => JSON.parse(`"${escaped}"`) },
  {
    pattern: /%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f]){1,3}/gi,
    decode: (escaped) => Buffer.from(escaped.replaceAll('%', ''), 'hex').toString(),
  },
  // Base64 is often wrapped.
  { pattern: /(?<=[\w+/-]{16})\r?\n/g, decode: () => '' },
]
/** Such as a URL inside JSON. */
const ESCAPE_DEPTH = 2
/** The most characters that one byte becomes under two escapes. */
const MAX_GROWTH = 36
const MIN_DERIVED_LENGTH = 6

/** Hides secrets by value: raw, escaped for JSON or a URL in any style, and in base64 at any alignment. */
export class Mask {
  /** How far past a cut to look, so that a secret which lies across it is still known. */
  readonly reach: number
  readonly #needles: Needle[]

  constructor(secrets: Secrets) {
    const values = Object.values(secrets)
      .map((value) => value.trim())
      .filter(Boolean)
      .flatMap((value) => [value, ...basicCredentials(value)])
    this.#needles = values.flatMap(needlesOf)
    this.reach = MAX_GROWTH * Math.max(0, ...values.map((value) => Buffer.byteLength(value)))
  }

  /** `beyond` is what followed `text` before it was cut. It is searched and not returned. */
  apply(text: string, beyond = ''): string {
    if (this.#needles.length === 0) return text
    const spans = readingsOf({ text: text + beyond, origin: (position) => position }, ESCAPE_DEPTH)
      .flatMap((reading) => this.#needles.flatMap((needle) => find(needle, reading)))
      .filter(([start]) => start < text.length)
      .sort(([a], [b]) => a - b)
    let masked = ''
    let done = 0
    for (const [start, end] of spans) {
      if (start >= done) masked += text.slice(done, start) + MASK
      done = Math.max(done, end)
    }
    return masked + text.slice(done)
  }
}

/** The secret of a `Basic` header is base64 already, and an API may echo what is inside. */
function basicCredentials(value: string): string[] {
  const pair = Buffer.from(value, 'base64').toString()
  const [, user, password] = /^([ -9;-~]*):([ -~]*)$/.exec(pair) ?? []
  const key = password || user
  return key && key.length >= MIN_DERIVED_LENGTH && btoa(pair) === value ? [key] : []
}

function needlesOf(value: string): Needle[] {
  const needles: Needle[] = [{ text: value }, { text: value.replaceAll(' ', '+') }]
  const bytes = Buffer.from(value)
  for (const offset of [0, 1, 2]) {
    const end = ((offset + bytes.length) * 4) / 3
    const text = Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(end))
    // Fewer characters would match ordinary words.
    if (text.length < 4) continue
    const edges = { sharesStart: offset > 0, sharesEnd: !Number.isInteger(end) }
    needles.push({ text, ...edges }, { text: text.replaceAll('+', '-').replaceAll('/', '_'), ...edges })
  }
  return [...new Map(needles.map((needle) => [needle.text, needle])).values()]
}

function find(needle: Needle, { text, origin }: Reading): Span[] {
  const spans: Span[] = []
  const isBase64 = (position: number): boolean => /[\w+/-]/.test(text.charAt(position))
  for (
    let at = text.indexOf(needle.text);
    at !== -1;
    at = text.indexOf(needle.text, at + needle.text.length)
  ) {
    const end = at + needle.text.length
    spans.push([
      origin(needle.sharesStart && isBase64(at - 1) ? at - 1 : at),
      origin(needle.sharesEnd && isBase64(end) ? end + 1 : end),
    ])
  }
  return spans
}

function readingsOf(reading: Reading, depth: number): Reading[] {
  if (depth === 0) return [reading]
  const decoded = ESCAPES.flatMap(({ pattern, decode }) => {
    // Where each escape ends in the decoded text, and how much shorter the text is by then.
    const ends: number[] = []
    const shifts: number[] = []
    let shift = 0
    const text = reading.text.replace(pattern, (escaped, at: number) => {
      const plain = decode(escaped)
      ends.push(at - shift + plain.length)
      shift += escaped.length - plain.length
      shifts.push(shift)
      return plain
    })
    if (ends.length === 0) return []
    const origin = (position: number): number =>
      reading.origin(position + (shifts[lastAtMost(ends, position)] ?? 0))
    return readingsOf({ text, origin }, depth - 1)
  })
  return [reading, ...decoded]
}

/** The last index of a sorted list whose value is at most `limit`, or -1. */
function lastAtMost(sorted: number[], limit: number): number {
  let [low, high] = [0, sorted.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((sorted[middle] ?? 0) <= limit) low = middle + 1
    else high = middle
  }
  return low - 1
}
