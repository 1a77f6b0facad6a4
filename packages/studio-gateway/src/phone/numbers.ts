import type { GatewayApi } from '@greenroom/studio-runtime'
import {
  carrierPaths,
  notFound,
  type PhoneNumber,
  type Place,
  type phoneRoutes,
  type RouteResponse,
  StudioError,
} from '@greenroom/studio-types'
import { type PhoneContext, pathOf } from './carrier.ts'

const DEFAULT_SECRET = 'TWILIO_AUTH_TOKEN'

/** Takes a number as people write it, with spaces, dots, hyphens or brackets. */
function toE164(given: string): string {
  const number = given.replace(/[\s().\p{Pd}\p{Cf}]/gu, '')
  // In +44 (0) 20…, the zero is dialled only at home. Elsewhere a zero may belong to the number.
  if (/^\+[1-9]\d{3,14}$/.test(number) && !given.includes('(0)')) return number
  throw new StudioError(
    'bad_request',
    'A number is a plus sign, the country code and the digits, as in +14155550100.',
  )
}

export function createNumberApi({
  runtime,
  switchboard,
  publicUrl,
}: PhoneContext): GatewayApi<typeof phoneRoutes> {
  const store = runtime.stores.control

  async function problemOf(
    place: Place,
    { agent, secret }: Pick<PhoneNumber, 'agent' | 'secret'>,
  ): Promise<string | undefined> {
    if (!switchboard.answers({ ...place, name: agent }))
      return `No agent named ${JSON.stringify(agent)} is running in ${place.env}.`
    if (await store.record('secret', { ...place, name: secret })) return undefined
    return `Set the secret ${secret} in ${place.env} to the auth token of the carrier account.`
  }

  async function list({ org, env }: Place): Promise<RouteResponse<typeof phoneRoutes.listNumbers>> {
    const records = await store.records('number', { org, env })
    const numbers = records.map(async ({ name, value }) => ({
      number: name,
      ...value,
      problem: await problemOf({ org, env }, value),
    }))
    return {
      numbers: await Promise.all(numbers),
      webhook: (publicUrl ?? '') + pathOf(carrierPaths.voice, { org, env }),
    }
  }

  return {
    listNumbers: (_input, caller) => list(caller),
    async routeNumber({ number, agent, label, secret = DEFAULT_SECRET }, { org, env }) {
      const name = toE164(number)
      const problem = await problemOf({ org, env }, { agent, secret })
      if (problem) throw new StudioError('bad_request', problem)
      const other = env === 'sandbox' ? 'production' : 'sandbox'
      await store.change(async (tx) => {
        if (await tx.record('number', { org, env: other, name }))
          throw new StudioError('conflict', `${name} is routed in ${other}. Remove it there first.`)
        await tx.put('number', { org, env, name }, { agent, label, secret })
      })
      return list({ org, env })
    },
    async removeNumber({ number }, { org, env }) {
      const name = toE164(number)
      if (!(await store.change((tx) => tx.delete('number', { org, env, name }))))
        throw notFound('number', name)
      return list({ org, env })
    },
  }
}
