import { setTimeout as sleep } from 'node:timers/promises'
import {
  AGENT_RESULT_SIGNAL,
  type AgentExecutionContext,
  defineAgent,
  defineStep,
  fail,
  goto,
  type JobResult,
  pauseUntilSignal,
  terminate,
} from '@greenroom/agent-steps'
import { z } from 'zod'
import type { DemoFeature } from '../feature.ts'
import { flights, voucherFor } from '../support/flights.ts'

type Claim = AgentExecutionContext<{ flightId: string; dollars: number }>

const APPROVAL_LIMIT = 50
const THREE_DAYS_MS = 3 * 86_400_000

const assess = defineStep({
  name: 'assess',
  description: 'Work out what is owed',
  next: ['summarise', 'pay'],
  canFail: true,
  inputSchema: z.object({ flightId: z.string().default('GR0286').describe('From GR0001 to GR2000') }),
  async run({ flightId }, ctx: Claim) {
    const flight = flights.find(({ id }) => id === flightId.toUpperCase())
    if (!flight) return fail(`There is no flight ${flightId}`)
    const dollars = voucherFor(flight.delayMinutes)
    ctx.logger.info('Found the flight', { delayMinutes: flight.delayMinutes, dollars })
    if (dollars === 0) return fail('Vouchers start at a delay of 45 minutes')
    ctx.shared.set('flightId', flight.id)
    ctx.shared.set('dollars', dollars)
    return dollars > APPROVAL_LIMIT ? goto('summarise') : goto('pay', { approved: true })
  },
})

const summarise = defineStep({
  name: 'summarise',
  description: 'Ask the support agent',
  pause: { signal: AGENT_RESULT_SIGNAL, resumeStep: 'review' },
  run: async (_, ctx: Claim) =>
    pauseUntilSignal(ctx.studio.agents.launch('support', `What happened to ${ctx.shared.get('flightId')}?`)),
})

const review = defineStep({
  name: 'review',
  description: 'Wait for a supervisor',
  pause: { signal: 'claim.decision', resumeStep: 'pay', timeoutStep: 'expire' },
  async run(job: JobResult, ctx: Claim) {
    const summary = job.status === 'completed' ? job.output : `No summary: ${job.error.message}`
    return pauseUntilSignal({
      signal: 'claim.decision',
      timeoutMs: THREE_DAYS_MS,
      output: `Pay $${ctx.shared.get('dollars')}? ${summary}`,
    })
  },
})

const pay = defineStep({
  name: 'pay',
  description: 'Issue the voucher',
  terminal: true,
  canFail: true,
  inputSchema: z.object({ approved: z.boolean(), note: z.string().optional() }),
  async run({ approved, note }, ctx: Claim) {
    if (!approved) return fail(note || 'Declined')
    ctx.logger.info('Calling the payment service', { idempotencyKey: ctx.idempotencyKey })
    await sleep(400, undefined, { signal: ctx.signal })
    if (ctx.attempts === 0) throw new Error('The demo fails its first payment on purpose, to show a retry')
    return terminate({ ...ctx.shared.snapshot(), code: `V-${ctx.executionId.slice(-6).toUpperCase()}` })
  },
})

const expire = defineStep({
  name: 'expire',
  description: 'Nobody answered',
  canFail: true,
  run: async () => fail('No decision within three days'),
})

const stepAgents: DemoFeature = () => ({
  targets: [
    defineAgent({
      name: 'delay-claim',
      description:
        'Settles a claim for a delayed flight. Large ones wait for a supervisor, even across restarts.',
      entry: 'assess',
      steps: { assess, summarise, review, pay, expire },
    }),
  ],
})

export default stepAgents
