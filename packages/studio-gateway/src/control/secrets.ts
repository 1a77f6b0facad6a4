import { secretsOf } from '@greenroom/agent-nocode'
import type { GatewayApi } from '@greenroom/studio-runtime'
import {
  type ControlReader,
  type ControlStore,
  notFound,
  type orgRoutes,
  type Place,
  type SecretInfo,
  StudioError,
} from '@greenroom/studio-types'
import { placeOf, refOf } from './names.ts'
import type { Vault } from './vault.ts'

const MAX_VALUE_BYTES = 16 * 1024

export async function listSecrets(store: ControlReader, place: Place): Promise<SecretInfo[]> {
  const records = await store.records('secret', placeOf(place))
  return records.map(({ name, value: { set_by, set_at } }) => ({ name, set_by, set_at }))
}

export async function readSecrets(
  store: ControlReader,
  vault: Vault,
  place: Place,
): Promise<Record<string, string>> {
  const secrets: Record<string, string> = {}
  for (const record of await store.records('secret', placeOf(place)))
    secrets[record.name] = await vault.open(record, record.value.sealed)
  return secrets
}

function whyRefused(name: string, value: string): string | undefined {
  if (!/^[A-Z][A-Z0-9_]{0,99}$/.test(name))
    return 'The name of a secret is capitals, digits and underscores, starts with a capital and has 100 characters at most, such as AGENDA_KEY.'
  if (name.startsWith('GREENROOM_')) return 'Names that start with GREENROOM_ are reserved.'
  if (!value) return 'A secret must not be empty.'
  if (Buffer.byteLength(value) > MAX_VALUE_BYTES) return 'A secret holds 16 KB at most.'
  if (/[^\t -~]/.test(value))
    return 'A secret is sent in a header, so it must be one line of ASCII characters. Check that it was copied whole and alone.'
  return undefined
}

export function secretApi(
  store: ControlStore,
  vault: Vault,
): GatewayApi<Pick<typeof orgRoutes, 'listSecrets' | 'setSecret' | 'deleteSecret'>> {
  const list = async (place: Place) => ({ secrets: await listSecrets(store, place) })
  return {
    listSecrets: (_, caller) => list(caller),

    async setSecret({ name, value: pasted }, caller) {
      // A header loses the space around its value anyway, and a pasted value often ends in a line break.
      const value = pasted.trim()
      const refusal = whyRefused(name, value)
      if (refusal) throw new StudioError('bad_request', refusal)
      const key = refOf(caller, name)
      const secret = {
        sealed: await vault.seal(key, value),
        set_by: caller.author,
        set_at: Date.now() / 1000,
      }
      await store.change((tx) => tx.put('secret', key, secret))
      return list(caller)
    },

    async deleteSecret({ name }, caller) {
      await store.change(async (tx) => {
        const users = (await tx.newest(caller))
          .filter(({ definition }) => secretsOf(definition).includes(name))
          .map((agent) => agent.name)
        if (users.length > 0) {
          const message = `${name} is used by ${users.join(', ')}. Take it out of the headers there first.`
          throw new StudioError('conflict', message, { agents: users })
        }
        const number = (await tx.records('number', placeOf(caller))).find(
          ({ value }) => value.secret === name,
        )
        if (number) throw new StudioError('conflict', `${name} is used by the phone number ${number.name}.`)
        if (!(await tx.delete('secret', refOf(caller, name)))) throw notFound('secret', name)
      })
      return list(caller)
    },
  }
}
