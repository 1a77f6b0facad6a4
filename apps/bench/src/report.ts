import Table from 'cli-table3'
import type { Goal, Measure } from './workload.ts'

export interface Comparison {
  measure: string
  greenroom: number
  against: string
  other: number
  /** Greenroom's figure divided by the other. */
  ratio: number
  goal?: Goal
  met?: boolean
}

export function compare({ name, figures, goals }: Measure): Comparison[] {
  const { Greenroom: greenroom, ...others } = figures
  if (greenroom === undefined) throw new Error(`"${name}" has no figure for Greenroom.`)
  return Object.entries(others).map(([against, other]) => {
    const ratio = greenroom / other
    const goal = goals?.[against]
    const met = goal && ('atLeast' in goal ? ratio >= goal.atLeast : ratio <= goal.atMost)
    return { measure: name, greenroom, against, other, ratio, goal, met }
  })
}

const { format } = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 })

export function toTable(comparisons: Comparison[]): string {
  const table = new Table({
    head: ['Measure', 'Greenroom', 'Against', 'Its figure', 'Ratio', 'Goal'],
    colAligns: ['left', 'right', 'left', 'right', 'right', 'left'],
    style: { compact: true, head: [], border: [] },
  })
  for (const { measure, greenroom, against, other, ratio, goal, met } of comparisons) {
    const bound = goal && ('atLeast' in goal ? `≥ ${goal.atLeast}×` : `≤ ${goal.atMost}×`)
    const verdict = bound ? `${bound} ${met ? 'met' : 'MISSED'}` : ''
    table.push([measure, format(greenroom), against, format(other), `${format(ratio)}×`, verdict])
  }
  return table.toString()
}
