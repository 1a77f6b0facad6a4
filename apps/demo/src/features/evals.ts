import { contains, defineEvalSuite, loadCases, maxLength, toolUse } from '@greenroom/agent-evals'
import type { DemoFeature } from '../feature.ts'
import { flights, voucherFor } from '../support/flights.ts'

const feature: DemoFeature = async ({ support }) => {
  const conversations = defineEvalSuite({
    id: 'support',
    name: 'Support conversations',
    description:
      'Cases from a CSV file. The scripted model fails the last two, which need more than it understands.',
    target: support,
    cases: await loadCases(new URL('../../data/support-cases.csv', import.meta.url)),
    metrics: [
      contains({ ignoreCase: true }),
      toolUse({ order: 'in_order' }),
      maxLength({ name: 'brief', max: 300, required: false }),
    ],
    concurrency: 4,
    questions: ({ questions }) => questions.map(({ id }) => ({ questionId: id, answer: 'travel' })),
  })

  const vouchers = defineEvalSuite({
    id: 'voucher-policy',
    name: 'Voucher policy',
    description:
      'Asks about 24 delayed flights, twice each. The agent must name the amount and issue nothing unasked.',
    target: support,
    cases: flights
      .filter(({ delayMinutes }) => voucherFor(delayMinutes))
      .slice(0, 24)
      .map(({ id, delayMinutes }) => ({
        id,
        input: `What does the delay of ${id} earn me?`,
        expected: `$${voucherFor(delayMinutes)}`,
      })),
    metrics: [contains(), toolUse({ expected: ['get_flight'], forbidden: ['issue_voucher'] })],
    concurrency: 8,
    trials: 2,
  })

  return { options: { evals: [conversations, vouchers] } }
}

export default feature
