import type { GatewayApi, RuntimeContext } from '@greenroom/studio-runtime'
import {
  type CallRecord,
  type callRoutes,
  notFound,
  type Place,
  type StudioStores,
} from '@greenroom/studio-types'
import type { Holders } from '../apps/holders.ts'
import type { Control } from '../control/index.ts'
import { isSamePlace } from '../control/names.ts'
import { transcriptOf } from './call-log.ts'
import type { Switchboard } from './switchboard.ts'

/** A call of another org or env is as absent as one that never was. */
export async function findCall(stores: StudioStores, callId: string, place: Place): Promise<CallRecord> {
  const call = await stores.calls.get(callId)
  if (!call || !isSamePlace(call, place)) throw notFound('call', callId)
  return call
}

export function createCallApi(
  { stores }: RuntimeContext,
  control: Control,
  holders: Holders,
  switchboard: Switchboard,
): GatewayApi<typeof callRoutes> {
  return {
    listAppSockets: (_input, { org, env }) => ({
      apps: [...holders.sockets]
        .filter(
          ({ place, isStudio, agents }) => isSamePlace(place, { org, env }) && (agents.size || !isStudio),
        )
        .map(({ id, about, agents, calls, connectedAt }) => ({
          app: id,
          process: about.host,
          sdk: about.sdk,
          env,
          agents: [...agents.keys()].sort(),
          calls: calls.size,
          connected_at: connectedAt,
        })),
    }),
    async listCalls({ limit = 50, ...filter }, { org, env }) {
      const { items, nextCursor } = await stores.calls.list({ ...filter, limit, org, env })
      return { calls: items, nextCursor }
    },
    async getCall({ callId }, caller) {
      const { summary } = await findCall(stores, callId, caller)
      const [entries, delivery] = await Promise.all([stores.calls.entries(callId), control.delivery(callId)])
      return { ...summary, transcript: transcriptOf(entries), entries, delivery }
    },
    async endCall({ callId }, caller) {
      await findCall(stores, callId, caller)
      await switchboard.end(callId, 'supervisor_ended', 'supervisor')
      return (await findCall(stores, callId, caller)).summary
    },
  }
}
