import { isDeepStrictEqual } from 'node:util'
import { readJson, toText } from '../values.ts'
import { check, type ExpectingOptions, expectedOf, type MetricOptions, quote } from './built-in.ts'
import type { EvalMetric } from './metric.ts'

type Pattern = string | RegExp

export interface TextOptions<Value> extends ExpectingOptions<Value> {
  ignoreCase?: boolean
}

const fold = (text: string, ignoreCase = false): string =>
  (ignoreCase ? text.toLowerCase() : text).normalize()

/** Text is read as JSON when the other side is not text, since neither a model nor a CSV file has types. */
function isSame(actual: unknown, expected: unknown, ignoreCase?: boolean): boolean {
  if (typeof actual === 'string' && typeof expected === 'string')
    return fold(actual, ignoreCase) === fold(expected, ignoreCase)
  return isDeepStrictEqual(readJson(actual), readJson(expected))
}

export function exactMatch(options: TextOptions<NonNullable<unknown> | null> = {}): EvalMetric {
  return check('exact_match', options, (context) => {
    const expected = expectedOf(options, context)
    if ([context.answer, context.output].some((actual) => isSame(actual, expected, options.ignoreCase)))
      return undefined
    return `Expected ${quote(expected)}, but got ${quote(context.answer)}.`
  })
}

/** Nothing to look for would pass every answer, so it is an error. */
function patternsOf(expected: unknown): Pattern[] {
  const patterns = [expected].flat().map((each) => (each instanceof RegExp ? each : toText(each)))
  if (!patterns.length || patterns.includes('')) throw new TypeError('The expected value is empty.')
  return patterns
}

type Rule = (found: Pattern[], missing: Pattern[]) => string | undefined

const list = (patterns: Pattern[]): string => patterns.map(quote).join(', ')
const all: Rule = (_, missing) => (missing.length ? `The answer lacks ${list(missing)}.` : undefined)
const any: Rule = (found, missing) => (found.length ? undefined : `The answer has none of ${list(missing)}.`)
const none: Rule = (found) => (found.length ? `The answer has ${list(found)}.` : undefined)

function search(
  name: string,
  options: TextOptions<Pattern | Pattern[]>,
  rule: Rule,
  read = (value: unknown) => value,
): EvalMetric {
  const { ignoreCase } = options
  return check(name, options, (context) => {
    const text = fold(context.text, ignoreCase)
    const isFound = (pattern: Pattern): boolean =>
      typeof pattern === 'string'
        ? text.includes(fold(pattern, ignoreCase))
        : context.text.search(
            ignoreCase && !pattern.ignoreCase ? new RegExp(pattern, `${pattern.flags}i`) : pattern,
          ) >= 0
    const patterns = patternsOf(read(expectedOf(options, context)))
    const found = patterns.filter(isFound)
    return rule(
      found,
      patterns.filter((pattern) => !found.includes(pattern)),
    )
  })
}

/** A list may come as the JSON text of a CSV cell. */
function asList(value: unknown): unknown {
  const parsed = readJson(value)
  return Array.isArray(parsed) ? parsed : value
}

const asRegExps = (value: unknown): RegExp[] => patternsOf(value).map((pattern) => new RegExp(pattern))

export const contains = (options: TextOptions<Pattern> = {}): EvalMetric => search('contains', options, all)
export const notContains = (options: TextOptions<Pattern> = {}): EvalMetric =>
  search('not_contains', options, none)
export const containsAll = (options: TextOptions<Pattern[]> = {}): EvalMetric =>
  search('contains_all', options, all, asList)
export const containsAny = (options: TextOptions<Pattern[]> = {}): EvalMetric =>
  search('contains_any', options, any, asList)
export const matches = (options: TextOptions<Pattern> = {}): EvalMetric =>
  search('matches', options, all, asRegExps)
export const doesNotMatch = (options: TextOptions<Pattern> = {}): EvalMetric =>
  search('does_not_match', options, none, asRegExps)

/** Counts Unicode code points. */
export function maxLength(options: MetricOptions & { max: number }): EvalMetric {
  const { max } = options
  return check('max_length', options, ({ text }) => {
    const { length } = [...text]
    return length <= max ? undefined : `The answer has ${length} characters, and may have ${max}.`
  })
}
