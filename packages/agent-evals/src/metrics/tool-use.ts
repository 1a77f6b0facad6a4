import { isRecord } from '@greenroom/studio-types'
import type { ExpectedCall } from '../suite.ts'
import { check, type MetricOptions, quote, type Selector, select } from './built-in.ts'
import type { EvalMetric, ToolCallRecord } from './metric.ts'

export interface ToolUseOptions extends Omit<MetricOptions, 'actual'> {
  /** Defaults to the case's `expectedTools`. An empty list expects no call at all. */
  expected?: Selector<ExpectedCall[]>
  /** `any` (the default) and `in_order` allow other calls too. `exact` allows none. */
  order?: 'any' | 'in_order' | 'exact'
  /** Calls that must not be made. */
  forbidden?: ExpectedCall[]
}

/** Objects may have more keys than expected, at any depth. Lists must have the same length. */
function isSubset(expected: unknown, actual: unknown): boolean {
  if (Array.isArray(expected))
    return (
      Array.isArray(actual) &&
      actual.length === expected.length &&
      expected.every((item, index) => isSubset(item, actual[index]))
    )
  if (!isRecord(expected)) return expected === actual
  return isRecord(actual) && Object.entries(expected).every(([key, value]) => isSubset(value, actual[key]))
}

function fits(expected: ExpectedCall, call: ToolCallRecord | undefined): boolean {
  if (typeof expected === 'string') return call?.name === expected
  return call?.name === expected.name && (!expected.args || isSubset(expected.args, call.args))
}

/** Each call serves one expectation. A loose one gives way when a stricter one needs its call. */
function unmetInAnyOrder(expected: ExpectedCall[], calls: ToolCallRecord[]): ExpectedCall | undefined {
  const served = new Map<ToolCallRecord, ExpectedCall>()
  const place = (wanted: ExpectedCall, tried: Set<ToolCallRecord>): boolean =>
    calls.some((call) => {
      if (tried.has(call) || !fits(wanted, call)) return false
      const holder = served.get(call)
      tried.add(call)
      if (holder !== undefined && !place(holder, tried)) return false
      served.set(call, wanted)
      return true
    })
  return expected.find((wanted) => !place(wanted, new Set()))
}

function unmetInOrder(expected: ExpectedCall[], calls: ToolCallRecord[]): ExpectedCall | undefined {
  let met = 0
  for (const call of calls) {
    const wanted = expected[met]
    if (wanted !== undefined && fits(wanted, call)) met++
  }
  return expected[met]
}

const show = (call: ExpectedCall | ToolCallRecord): string =>
  typeof call === 'string' ? call : `${call.name}(${call.args ? quote(call.args) : ''})`

export function toolUse(options: ToolUseOptions = {}): EvalMetric {
  const { order = 'any', forbidden } = options
  return check('tool_use', options, (context) => {
    const { toolCalls: calls } = context
    const banned = calls.find((call) => forbidden?.some((rule) => fits(rule, call)))
    if (banned) return `${show(banned)} must not be called.`
    const expected = select(options.expected, context) ?? context.case.expectedTools
    if (!Array.isArray(expected)) {
      if (forbidden) return undefined
      throw new TypeError('The case has no expectedTools, and the metric was given none.')
    }
    const made = calls.length ? `The calls were ${calls.map(show).join(', ')}.` : 'No tool was called.'
    const unmet = (order === 'any' ? unmetInAnyOrder : unmetInOrder)(expected, calls)
    if (unmet !== undefined) return `Expected ${show(unmet)}${order === 'any' ? '' : ' in its turn'}. ${made}`
    const isClosed = order === 'exact' || !expected.length
    return isClosed && calls.length > expected.length ? `Expected no other calls. ${made}` : undefined
  })
}
