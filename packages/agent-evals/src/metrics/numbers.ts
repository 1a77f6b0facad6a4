import { readJson } from '../values.ts'

interface Numeral {
  written: string
  /** The same for every way of writing the number. A version has none: 1.10 is not 1.1. */
  value?: string
}

/** A hyphen that follows a word, a number or a unit, as in a date or a range, is no sign. */
const SIGN = /(?<![\p{L}\p{N}%°)-]|\d ?\p{Sc})-(?:[A-Z]{0,2}\p{Sc} ?)?/u
const VERSION = /\b(?:[vV]|[vV]ersion )/
const DIGITS = /\d+(?:[.,]\d+)*|(?<![\p{L}\p{N}.)])\.\d+/u
const NUMERAL = new RegExp(`(?:(${SIGN.source})|(${VERSION.source}))?(${DIGITS.source})`, 'gu')

/** In the order in which they are tried. Each captures the whole part and the fraction. */
const NOTATIONS = [
  /^(\d*)(?:\.(\d+))?$/, // 1234.5
  /^([1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?$/, // 1,234.5 and 1,23,456.7
  /^(\d+|[1-9]\d{0,2}(?:\.\d{3})+),(\d+)$/, // 1234,5 and 1.234,5
]

/** Text and not a float, so that long ids keep every digit. */
function valueIn(digits: string, sign: string): string | undefined {
  const match = NOTATIONS.map((notation) => notation.exec(digits)).find(Boolean)
  if (!match) return undefined
  const [, whole = '', fraction = ''] = match
  const size = `${whole.replace(/^0+|\D/g, '')}.${fraction.replace(/(?<!0)0+$/, '')}`
  return size === '.' ? size : sign + size
}

function read(digits: string, sign = ''): Numeral[] {
  const value = valueIn(digits, sign)
  if (value || !digits.includes(',')) return [{ written: sign + digits, value }]
  return digits.split(',').flatMap((item, index) => read(item, index ? '' : sign))
}

/** The commas of JSON, and of a list in brackets, stand between numbers and never inside one. */
function spaceLists(text: string): string {
  if (typeof readJson(text) !== 'object')
    return text.replace(/\[[-\d.,]+\]/g, (list) => list.replaceAll(',', ' '))
  return text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|,/g, (token) =>
    token === ',' ? ' ' : ` ${spaceLists(String(readJson(token)))} `,
  )
}

function numeralsOf(text: string): Numeral[] {
  // An en dash is a minus only where a word begins. Elsewhere it makes a range.
  const plain = spaceLists(text).replace(/\u2212|(?<=^|[\s(])\u2013/g, '-')
  return [...plain.matchAll(NUMERAL)].flatMap(([, sign, version, digits = '']) =>
    version && digits.includes('.') ? { written: digits } : read(digits, sign && '-'),
  )
}

/** The numbers of `expected` that `actual` lacks, as `expected` writes them. */
export function missingNumbers(expected: string, actual: string): string[] {
  const given = numeralsOf(actual)
  const spellings = new Set(given.map(({ written }) => written))
  const values = new Set(given.map(({ value }) => value))
  const missing = numeralsOf(expected).filter(
    ({ written, value }) => !spellings.has(written) && !(value && values.has(value)),
  )
  return [...new Set(missing.map(({ written }) => written))]
}
