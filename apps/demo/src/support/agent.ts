import { type Agent, AgentBuilder, askQuestion } from '@greenroom/agent-core'
import type { DemoModels } from '../model.ts'
import { supportScript } from './script.ts'
import { findFlights, issueVoucher, lookUpFlight } from './tools.ts'

export const supportPrompts: string[] = [
  'What happened to GR0042?',
  'Worst delays from SFO',
  'I want a voucher for GR0286',
]

export function createSupportAgent({ model }: DemoModels): Agent {
  return new AgentBuilder('support', model(supportScript))
    .name('Flight support')
    .description('Looks up real US flights of 2001, and issues vouchers for delays')
    .instructions('You are the support desk of an airline. Answer from your tools only, and briefly.')
    .instructions(
      'Before you issue a voucher, look the flight up and ask whether it should be for travel or a meal.',
    )
    .tools([lookUpFlight, findFlights, issueVoucher, askQuestion])
    .build()
}
