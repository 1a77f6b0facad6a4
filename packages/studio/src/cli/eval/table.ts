import { styleText } from 'node:util'
import { clip, type EvalRow } from '@greenroom/studio-types'
import type { SuiteRun } from './suite-run.ts'

const MAX_LISTED_CASES = 20
const INPUT_LENGTH = 70

/** One line with no control characters, so that what a model wrote cannot steer a terminal. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]+/gu, ' ')

/** The first column is aligned left, and the numbers after it right. */
function table(rows: string[][]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0))
  return rows.map((row) =>
    row
      .map((cell, column) => cell[column ? 'padStart' : 'padEnd'](width(column)))
      .join('  ')
      .trimEnd(),
  )
}

export function formatRun({ result, rows, comparison }: SuiteRun, stream: NodeJS.WriteStream): string {
  const { name, cases, byMetric, usage, cost, durationMs, reporterErrors } = result
  const paint = (style: 'bold' | 'dim' | 'red' | 'green' | 'yellow', text: string): string =>
    styleText(style, text, { stream })
  const regressed = new Set(comparison?.pairs.flatMap(({ id, change }) => (change === 'regressed' ? id : [])))

  function describe({ id, outcome, input, problem = '', passedTrials, trials }: EvalRow): string[] {
    const label = paint(outcome === 'fail' ? 'red' : 'yellow', outcome.toUpperCase())
    const notes = [
      regressed.has(id) && 'regressed',
      trials > 1 && `${passedTrials} of ${trials} passed`,
    ].filter(Boolean)
    const note = notes.length ? ` (${notes.join(', ')})` : ''
    return [
      `${label} ${printable(id)}${note}  ${paint('dim', printable(clip(input, INPUT_LENGTH)))}`,
      `  ${printable(problem)}`,
    ]
  }

  const problems = rows
    .filter(({ outcome }) => outcome !== 'pass')
    .sort((a, b) => Number(regressed.has(b.id)) - Number(regressed.has(a.id)))
  const listed = problems.slice(0, MAX_LISTED_CASES).flatMap(describe)
  if (problems.length > MAX_LISTED_CASES)
    listed.push(`… and ${problems.length - MAX_LISTED_CASES} more. --json and --junit list them all.`)

  const metrics = table([
    ['Metric', 'Passed', 'Failed', 'Invalid', 'Mean'],
    ...byMetric.map(({ name, required, passed, failed, invalid, mean }) => [
      printable(required ? name : `${name} (optional)`),
      ...[passed, failed, invalid].map(String),
      mean?.toFixed(2) ?? '',
    ]),
  ])
  const verdict = `${cases.passed} of ${cases.total} passed, ${cases.failed} failed, ${cases.invalid} invalid`
  const spent = [`${(durationMs / 1000).toFixed(1)} s`, `${usage.total.totalTokens} tokens`]
  if (cost) spent.push(`${cost.total.toFixed(4)} ${cost.currency}`)
  const totals = [
    `${paint(problems.length ? 'red' : 'green', verdict)} ${paint('dim', `(${spent.join(', ')})`)}`,
  ]
  if (comparison) {
    const changes = Object.entries(comparison.counts).flatMap(([change, count]) =>
      count ? `${count} ${change}` : [],
    )
    totals.push(`Against the baseline: ${changes.join(', ')}`)
  }
  totals.push(...reporterErrors.map(({ message }) => `A reporter failed: ${printable(message)}`))

  const blocks = [metrics, listed, totals].filter((lines) => lines.length)
  const body = blocks.map((lines) => lines.map((line) => `  ${line}\n`).join('')).join('\n')
  return `${paint('bold', printable(name))}\n\n${body}\n`
}
