import { postResults } from '@greenroom/agent-nocode'
import type { GatewayApi } from '@greenroom/studio-runtime'
import {
  type CallDelivery,
  notFound,
  type orgRoutes,
  type Place,
  type Posting,
} from '@greenroom/studio-types'
import type { ControlContext } from '../control/context.ts'
import { isSamePlace, placeOf } from '../control/names.ts'
import { readSecrets } from '../control/secrets.ts'
import type { Vault } from '../control/vault.ts'
import { Outbox } from './outbox.ts'
import { signatureHeaders, signingSecret } from './signing.ts'

type OutboxRoutes = Pick<
  typeof orgRoutes,
  'listDeliveries' | 'retryDelivery' | 'getSigningSecret' | 'replaceSigningSecret'
>

export function createOutbox(
  { runtime, fence }: ControlContext,
  vault: Vault,
): { outbox: Outbox; api: GatewayApi<OutboxRoutes> } {
  const { control, deliveries } = runtime.stores

  async function post(place: Place, results: Posting): Promise<void> {
    const secrets = await readSecrets(control, vault, place)
    const secret = await signingSecret(control, vault, place)
    const headers = signatureHeaders(secret, `msg_${results.call}`, JSON.stringify(results.body))
    const { error } = await postResults({ results, headers, secrets, fence })
    if (error !== null) throw new Error(error)
  }

  async function find(callId: string, place: Place): Promise<CallDelivery> {
    const found = await deliveries.get(callId)
    if (!found || !isSamePlace(found, place)) throw notFound('delivery for the call', callId)
    return found.delivery
  }

  const outbox = new Outbox(deliveries, post, (error) => runtime.supervisor.report(error))
  return {
    outbox,
    api: {
      async listDeliveries({ limit = 50, cursor, status }, caller) {
        const { items, nextCursor } = await deliveries.list({ ...placeOf(caller), limit, cursor, status })
        return { deliveries: items, nextCursor }
      },
      async retryDelivery({ callId }, caller) {
        await find(callId, caller)
        await outbox.retry(callId)
        return find(callId, caller)
      },
      getSigningSecret: async (_, caller) => ({ secret: await signingSecret(control, vault, caller) }),
      replaceSigningSecret: async (_, caller) => ({
        secret: await signingSecret(control, vault, caller, true),
      }),
    },
  }
}
