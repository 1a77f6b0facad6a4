import { addUsage, type EvalSpending, type Usage } from '@greenroom/studio-types'
import type { EvalSuite } from '../suite.ts'

export function spendingOf(
  { cost }: Pick<EvalSuite, 'cost'>,
  target: Usage,
  evaluation: Usage,
): EvalSpending {
  const usage = { target, evaluation, total: addUsage(target, evaluation) }
  if (!cost) return { usage }
  const price = (kind: 'target' | 'evaluation'): number => cost.calculate({ kind, usage: usage[kind] })
  const parts = { target: price('target'), evaluation: price('evaluation') }
  return { usage, cost: { currency: cost.currency, ...parts, total: parts.target + parts.evaluation } }
}

export function addSpending(a: EvalSpending, b: EvalSpending): EvalSpending {
  const tokens = (kind: keyof EvalSpending['usage']): Usage => addUsage(a.usage[kind], b.usage[kind])
  const usage = { target: tokens('target'), evaluation: tokens('evaluation'), total: tokens('total') }
  if (!b.cost) return { usage, ...(a.cost && { cost: a.cost }) }
  const money = (kind: keyof EvalSpending['usage']): number => (a.cost?.[kind] ?? 0) + (b.cost?.[kind] ?? 0)
  return {
    usage,
    cost: {
      currency: b.cost.currency,
      target: money('target'),
      evaluation: money('evaluation'),
      total: money('total'),
    },
  }
}
