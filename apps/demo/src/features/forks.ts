import { AgentBuilder } from '@greenroom/agent-core'
import type { ScriptedRequest, ScriptedTurn } from '@greenroom/agent-core/testing'
import type { DemoFeature } from '../feature.ts'
import { lookUpFlight } from '../support/tools.ts'

/** The limit should be 45 minutes. The mistake is there to be found, and mended with "Edit and rerun". */
const INSTRUCTIONS =
  'Look the flight up, and say whether it earns a voucher. A delay of 450 minutes or more does.'

/** Takes its limit from the instructions and its delay from the tool, so that editing either changes the answer. */
function script({ prompt, messages, results: [found] }: ScriptedRequest): string | ScriptedTurn {
  const flightId = /GR\d+/i.exec(prompt)?.[0]
  if (!flightId) return 'Give me a flight id, as in *Does GR0286 earn a voucher?*'
  if (!found) return { calls: [{ name: lookUpFlight.name, args: { flightId } }] }
  const delay = /"delayMinutes":\s*(-?\d+)/.exec(found.text)?.[1]
  const limit = /\d+/.exec(messages.find(({ role }) => role === 'system')?.text ?? '')?.[0]
  if (!delay || !limit) return 'I need a delay from the tool and a limit from my instructions.'
  const verdict = Number(delay) >= Number(limit) ? 'earns a voucher' : 'earns no voucher'
  return `${flightId} was ${delay} minutes late and the limit is ${limit}, so it **${verdict}**.`
}

const forks: DemoFeature = ({ model }) => {
  const agent = new AgentBuilder('claims', model(script))
    .name('Claims desk')
    .description('Has a typo in its instructions. Ask it, then choose "Edit and rerun" beside its answer')
    .instructions(INSTRUCTIONS)
    .tool(lookUpFlight)
    .build()
  return { targets: [{ id: agent.id, agent, quickPrompts: ['Does GR0286 earn a voucher?'] }] }
}

export default forks
