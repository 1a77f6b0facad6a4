// `greenroom dev` serves everything that this file exports, and reloads it when you save.
import { openai } from '@ai-sdk/openai'
import { AgentBuilder, createTool } from '@greenroom/agent-core'
import { defineEvalSuite, toolUse } from '@greenroom/agent-evals'
import type { StudioOptions } from '@greenroom/studio'
import { z } from 'zod'
import { standIn } from './stand-in.ts'

const model = process.env.OPENAI_API_KEY ? openai('gpt-5-mini') : standIn

const refund = createTool({
  name: 'refund',
  description: 'Refund an amount in dollars',
  input: z.object({ amount: z.number() }),
  // The run pauses here until someone decides, also across a reload or a restart.
  approval: { when: ({ args }) => args.amount > 50 },
  execute: async ({ amount }) => ({ refunded: amount }),
})

export const support = new AgentBuilder('support', model)
  .instructions('You handle refunds for a shop. Refund the amount that the customer asks for. Be brief.')
  .tools([refund])
  .build()

export const refunds = defineEvalSuite({
  name: 'Refunds',
  target: support,
  cases: [
    { input: 'Please refund $20', expectedTools: [{ name: 'refund', args: { amount: 20 } }] },
    { input: 'Hello', expectedTools: [] },
  ],
  metrics: [toolUse()],
})

export const options: StudioOptions = {
  quickPrompts: { support: ['Please refund $20', 'Please refund $80'] },
}
