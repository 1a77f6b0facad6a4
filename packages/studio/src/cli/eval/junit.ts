import type { EvalRow } from '@greenroom/studio-types'
import { encodeXML } from 'entities/escape'
import { blockers, type SuiteRun } from './suite-run.ts'
import { printable } from './table.ts'

type Attributes = Record<string, string | number>

/** XML cannot hold control characters or half a surrogate pair, escaped or not. */
const text = (value: string | number): string => encodeXML(printable(String(value)))

function element(name: string, attributes: Attributes, content?: string): string {
  const list = Object.entries(attributes).map(([key, value]) => ` ${key}="${text(value)}"`)
  return content ? `<${name}${list.join('')}>${content}</${name}>` : `<${name}${list.join('')}/>`
}

function testSuite(run: SuiteRun, allowKnownFailures: boolean): string {
  const { name, durationMs, run: info } = run.result
  const blocking = new Set(blockers(run, allowKnownFailures))
  const tagOf = (row: EvalRow) =>
    !blocking.has(row) ? 'skipped' : row.outcome === 'fail' ? 'failure' : 'error'
  const tags = run.rows.flatMap((row) => (row.outcome === 'pass' ? [] : tagOf(row)))
  const count = (tag: string): number => tags.filter((each) => each === tag).length
  const cases = run.rows.map((row) => {
    const details = [`Input: ${row.input}`, `Output: ${row.output ?? ''}`].map(text).join('\n')
    const problem =
      row.outcome === 'pass' ? undefined : element(tagOf(row), { message: row.problem ?? '' }, details)
    return `\n    ${element('testcase', { classname: name, name: row.id, time: row.durationMs / 1000 }, problem)}`
  })
  const attributes = {
    name,
    tests: run.rows.length,
    failures: count('failure'),
    errors: count('error'),
    skipped: count('skipped'),
    time: durationMs / 1000,
    timestamp: info.startedAt.slice(0, 19),
  }
  return `\n  ${element('testsuite', attributes, `${cases.join('')}\n  `)}`
}

/** A failed case is a failure, an invalid one an error, and an allowed known failure is skipped. */
export function toJUnit(runs: SuiteRun[], allowKnownFailures: boolean): string {
  const suites = runs.map((run) => testSuite(run, allowKnownFailures))
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', {}, `${suites.join('')}\n`)}\n`
}
