import { setTimeout as sleep } from 'node:timers/promises'
import type { GatewayApi, RuntimeContext } from '@greenroom/studio-runtime'
import {
  type CallRecord,
  EXPECTATION,
  type Judge,
  notFound,
  StudioError,
  type simulationRoutes,
  toErrorInfo,
} from '@greenroom/studio-types'
import type { Briefings } from '../calls/briefings.ts'
import { agentOfCall } from '../calls/call.ts'
import { findCall } from '../calls/routes.ts'
import type { Switchboard } from '../calls/switchboard.ts'
import type { Control } from '../control/index.ts'
import type { GatewayOptions } from '../options.ts'
import { judgeCall } from './judges.ts'
import { PersonaLine } from './persona.ts'

/** How long a shutdown waits for judges that are at work. */
const CLOSING_MS = 1000

export interface ReviewContext {
  runtime: RuntimeContext
  options: GatewayOptions
  control: Control
  briefings: Briefings
  switchboard: Switchboard
}

/** Personas call an agent, and judges read each of its calls as it ends. */
export function createReview(context: ReviewContext): {
  api: GatewayApi<typeof simulationRoutes>
  close(): Promise<void>
} {
  const { runtime, options, control, briefings, switchboard } = context
  const { stores, logger } = runtime
  const closing = new AbortController()
  /** By call id. */
  const judging = new Map<string, Promise<void>>()

  async function judge(call: CallRecord): Promise<void> {
    const { id, started } = call.summary
    const agent = agentOfCall(call)
    const { settings } = await control.settings(agent)
    const isSimulation = started.persona !== undefined
    const judges: Judge[] = (settings.judges ?? []).filter(({ on }) => isSimulation || on !== 'simulations')
    const expects = settings.personas?.find(({ name }) => name === started.persona)?.expects
    if (expects) judges.unshift({ name: EXPECTATION, question: `Did this happen? ${expects}` })
    if (!judges.length && !isSimulation && !call.summary.verdicts) return
    const model = options.judgeModel ?? briefings.modelOf(agent, settings)
    const entries = await stores.calls.entries(id)
    const verdicts = judges.length
      ? await judgeCall(call.summary, entries, judges, model, closing.signal)
      : []
    await stores.calls.setVerdicts(id, verdicts)
  }

  switchboard.events.on('ended', (call) => {
    const { id: callId, turns, started } = call.summary
    // A caller who said nothing leaves nothing to judge.
    if (!turns && started.persona === undefined) return
    const judged = judge(call)
      .catch((error) => logger.error({ callId, error: toErrorInfo(error) }, 'A call could not be judged'))
      .finally(() => judging.delete(callId))
    judging.set(callId, judged)
  })

  return {
    api: {
      async simulateCall({ name, persona: personaName, wait }, caller) {
        if (caller.env !== 'sandbox')
          throw new StudioError(
            'bad_request',
            "Personas call only the sandbox, since the agent's tools run for real.",
          )
        const agent = { org: caller.org, env: caller.env, name }
        if (!switchboard.answers(agent)) throw notFound('running agent', name)
        const { settings, version } = await control.settings(agent)
        const persona = settings.personas?.find((each) => each.name === personaName)
        if (!persona) throw notFound('persona', personaName)
        const line = new PersonaLine(persona, options.personaModel ?? briefings.modelOf(agent, settings))
        const tested = { release: (await stores.control.release(agent))?.release, settings_version: version }
        const dial = { from: persona.from, persona: persona.name, tested, rehearsal: true }
        const conversation = await switchboard.dial(agent, dial, line)
        const { id, report } = conversation.call
        const played = line.play(conversation).catch(report)
        if (wait) await played.then(() => judging.get(id))
        return (await findCall(stores, id, caller)).summary
      },
      async judgeCall({ callId }, caller) {
        const call = await findCall(stores, callId, caller)
        if (!call.summary.ended) throw new StudioError('conflict', 'The call has not ended.')
        await judge(call)
        return (await findCall(stores, callId, caller)).summary
      },
    },
    async close() {
      await Promise.race([Promise.all(judging.values()), sleep(CLOSING_MS, undefined, { ref: false })])
      closing.abort()
      await Promise.all(judging.values())
    },
  }
}
