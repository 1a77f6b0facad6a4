import { setTimeout as sleep } from 'node:timers/promises'
import { newId } from '@greenroom/agent-core/engine'
import type { Gateway, RuntimeContext } from '@greenroom/studio-runtime'
import {
  type AgentRef,
  type CallRecord,
  type CarrierRequest,
  carrierPaths,
  Env,
  isStudioError,
  StudioError,
} from '@greenroom/studio-types'
import { agentOfCall } from '../calls/call.ts'
import type { Dial } from '../calls/dial.ts'
import type { Switchboard } from '../calls/switchboard.ts'
import type { Control } from '../control/index.ts'
import { isSamePlace } from '../control/names.ts'
import { BUSY, HANG_UP, relayMarkup } from './markup.ts'
import { PhoneLine } from './phone-line.ts'
import { listenToRelay, type Setup } from './relay.ts'
import { isSigned } from './signature.ts'

/** How long a shutdown lets callers hear the end of an answer. */
const LAST_WORDS_MS = 1500

export interface PhoneContext {
  runtime: RuntimeContext
  control: Control
  switchboard: Switchboard
  publicUrl: string | undefined
}

export function pathOf(pattern: string, params: CarrierRequest['params']): string {
  return pattern.replace(/:(org|env|digits|callId)/g, (_, name: keyof typeof params) => params[name] ?? '')
}

/** Answers a carrier. The relay's address holds the call's id, so its signature opens that one call alone. */
export function createCarrier(context: PhoneContext): Gateway['carrier'] & { close(): Promise<void> } {
  const { runtime, control, switchboard, publicUrl } = context
  const lines = new Set<PhoneLine>()
  const rootOf = ({ root }: CarrierRequest): string => publicUrl ?? `https://${root}`
  const toSocketUrl = (url: string): string => url.replace(/^http/, 'ws')

  /** One refusal serves every cause, so that a stranger learns nothing of orgs and numbers. */
  async function verify(request: CarrierRequest, number: string, url: string): Promise<AgentRef> {
    const { params, signature, form } = request
    const env = Env.enum.find((each) => each === params.env)
    if (signature && env && /^[a-z0-9-]+$/.test(params.org) && /^\+\d{1,15}$/.test(number)) {
      const place = { org: params.org, env }
      const routed = (await runtime.stores.control.record('number', { ...place, name: number }))?.value
      const token = routed && (await control.secrets(place))[routed.secret]
      if (token && isSigned(signature, token, url, form)) return { ...place, name: routed.agent }
    }
    throw new StudioError(
      'forbidden',
      'The request is not signed by the carrier of a number that is routed here.',
    )
  }

  async function connectMarkup(
    request: CarrierRequest,
    agent: AgentRef,
    number: string,
    callId: string,
  ): Promise<string> {
    const params = { ...request.params, digits: number.slice(1), callId }
    const [relay = '', after = ''] = [carrierPaths.relay, carrierPaths.after].map(
      (pattern) => rootOf(request) + pathOf(pattern, params),
    )
    return relayMarkup(toSocketUrl(relay), after, (await control.settings(agent)).settings)
  }

  async function findCall(agent: AgentRef, callId: string): Promise<CallRecord | undefined> {
    const call = await runtime.stores.calls.get(callId)
    if (!call || (isSamePlace(call, agent) && call.summary.started.channel === 'phone')) return call
    throw new StudioError('forbidden', 'The call is not a phone call of this org and env.')
  }

  return {
    async voice(request) {
      const number = request.form.get('To') ?? ''
      const agent = await verify(request, number, rootOf(request) + request.path)
      if (!switchboard.answers(agent)) return BUSY
      return connectMarkup(request, agent, number, newId())
    },

    async relay(request) {
      const { digits, callId = '' } = request.params
      const number = `+${digits}`
      const agent = await verify(request, number, toSocketUrl(rootOf(request) + request.path))
      if (!/^[\da-f-]{36}$/.test(callId)) throw new StudioError('bad_request', 'The address names no call.')
      const [open, { settings }] = await Promise.all([findCall(agent, callId), control.settings(agent)])
      if (open?.summary.ended) throw new StudioError('conflict', 'The call has ended.')
      return (socket) => {
        const line = new PhoneLine(socket, settings.lexicon)
        return listenToRelay(
          line,
          async (setup) => {
            const conversation = await (open
              ? switchboard.redial(open, line)
              : switchboard.dial(agent, dialOf(setup, number), line, callId))
            lines.add(line)
            void line.closed.then(() => lines.delete(line))
            return conversation
          },
          (description) => runtime.logger.warn({ callId, description }, 'The carrier reported an error'),
        )
      }
    },

    /** A call that is still open has lost its gateway, and is connected again. */
    async after(request) {
      const { digits, callId = '' } = request.params
      const agent = await verify(request, `+${digits}`, rootOf(request) + request.path)
      const call = await findCall(agent, callId)
      if (!call || call.summary.ended) return HANG_UP
      if (request.form.get('CallStatus') === 'in-progress' && switchboard.answers(agentOfCall(call)))
        return connectMarkup(request, agentOfCall(call), `+${digits}`, callId)
      await switchboard.end(callId, 'caller_hung_up', 'caller').catch((error) => {
        if (!isStudioError(error, 'conflict')) throw error
      })
      return HANG_UP
    },

    async close() {
      const allClosed = (): Promise<unknown> => Promise.all([...lines].map(({ closed }) => closed))
      await Promise.race([allClosed(), sleep(LAST_WORDS_MS, undefined, { ref: false })])
      for (const line of lines) line.cutShort()
      await allClosed()
    },
  }
}

function dialOf({ from, callerName: name }: Setup, to: string): Dial {
  const caller = from === null ? null : { id: from, phone: from, name }
  return { channel: 'phone', medium: 'voice', from, to, caller }
}
