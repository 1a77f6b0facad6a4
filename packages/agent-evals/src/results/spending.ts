import { addUsage, type ErrorInfo, type EvalSpending, toErrorInfo, type Usage } from '@greenroom/studio-types'
import type { EvalSuite } from '../suite.ts'

/** What cannot be priced has no cost, and `onError` is told why. */
export function spendingOf(
  { cost }: Pick<EvalSuite, 'cost'>,
  target: Usage,
  evaluation: Usage,
  onError: (error: ErrorInfo) => void,
): EvalSpending {
  const usage = { target, evaluation, total: addUsage(target, evaluation) }
  if (!cost) return { usage }
  const price = (kind: 'target' | 'evaluation'): number => {
    const amount = cost.calculate({ kind, usage: usage[kind] })
    if (!Number.isFinite(amount)) throw new TypeError(`It gave ${amount} for the ${kind}.`)
    return amount
  }
  try {
    const parts = { target: price('target'), evaluation: price('evaluation') }
    return { usage, cost: { currency: cost.currency, ...parts, total: parts.target + parts.evaluation } }
  } catch (error) {
    const info = toErrorInfo(error)
    onError({ ...info, message: `cost.calculate failed, so the cost leaves out a trial. ${info.message}` })
    return { usage }
  }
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
