import { createHash } from 'node:crypto'
import { MAX_DELAY_MS } from '@greenroom/agent-core/engine'
import { isRecord } from '@greenroom/studio-types'
import type { EvalCase, EvalSuite } from '../suite.ts'
import { toText } from '../values.ts'
import { describeTarget } from './target.ts'
import { checkToolRules } from './tool-rules.ts'

export type NamedCase = EvalCase & { id: string }

/** A suite that has been checked, with its defaults filled in and an id on every case. */
export interface EvalPlan extends EvalSuite {
  id: string
  cases: NamedCase[]
  concurrency: number
  trials: number
  minPasses: number
  timeoutMs: number
}

const DEFAULT_TIMEOUT_MS = 300_000

export function isEvalSuite(value: unknown): value is EvalSuite {
  return isRecord(value) && 'cases' in value && 'target' in value
}

/** Throws a `TypeError` that names the suite and what is wrong with it. */
export function planSuite(suite: EvalSuite): EvalPlan {
  const {
    name,
    id = name,
    concurrency = 1,
    trials = 1,
    minPasses = trials,
    timeoutMs = DEFAULT_TIMEOUT_MS,
  } = suite
  if (typeof name !== 'string' || !name.trim() || !id) throw new TypeError('An eval suite needs a name.')
  try {
    checkCount('concurrency', concurrency)
    checkCount('trials', trials)
    checkCount('minPasses', minPasses, trials)
    checkCount('timeoutMs', timeoutMs, MAX_DELAY_MS)
    checkMetrics(suite.metrics)
    describeTarget(suite.target)
    const plan = { ...suite, id, concurrency, trials, minPasses, timeoutMs, cases: nameCases(suite.cases) }
    checkToolRules(plan)
    return plan
  } catch (error) {
    if (error instanceof TypeError) error.message = `Eval suite ${JSON.stringify(name)}: ${error.message}`
    throw error
  }
}

function checkCount(name: string, value: number, max = Number.POSITIVE_INFINITY): void {
  if (Number.isInteger(value) && value >= 1 && value <= max) return
  const range = Number.isFinite(max) ? `from 1 to ${max}` : 'of at least 1'
  throw new TypeError(`${name} must be a whole number ${range}, not ${value}.`)
}

function checkMetrics(metrics: EvalSuite['metrics']): void {
  if (!metrics?.length) throw new TypeError('it needs at least one metric.')
  const names = new Set<string>()
  for (const [index, metric] of metrics.entries()) {
    if (typeof metric?.evaluate !== 'function' || !metric.name)
      throw new TypeError(`metrics[${index}] is not a metric. Call the function, as in exactMatch().`)
    if (names.has(metric.name))
      throw new TypeError(`two metrics are named ${JSON.stringify(metric.name)}. Give one another name.`)
    names.add(metric.name)
  }
}

/** An id made from the input stays the same when other cases are added or moved. */
function nameCases(cases: EvalSuite['cases']): NamedCase[] {
  if (cases instanceof Promise) throw new TypeError('cases is a promise. Put await before loadCases().')
  if (!Array.isArray(cases) || !cases.length) throw new TypeError('it needs a list of at least one case.')
  const uses = new Map<string, number>()
  return cases.map((testCase: EvalCase, index) => {
    if (!isRecord(testCase) || testCase.input === undefined)
      throw new TypeError(`cases[${index}] has no input.`)
    const id = String(
      testCase.id ?? createHash('sha256').update(toText(testCase.input)).digest('hex').slice(0, 10),
    )
    const use = (uses.get(id) ?? 0) + 1
    uses.set(id, use)
    if (use > 1 && testCase.id !== undefined)
      throw new TypeError(`two cases have the id ${JSON.stringify(id)}.`)
    return { ...testCase, id: use > 1 ? `${id}-${use}` : id }
  })
}
