import { createHash, randomBytes, randomUUID } from 'node:crypto'
import type { GatewayApi } from '@greenroom/studio-runtime'
import {
  type Caller,
  type ControlReader,
  type ControlStore,
  type KeyInfo,
  notFound,
  type orgRoutes,
  StudioError,
} from '@greenroom/studio-types'
import type { Revocations } from './revocations.ts'

const PREFIXES = { sandbox: 'gr_test_', production: 'gr_live_', both: 'gr_user_' }

/** A key is 192 random bits, so a fast hash is enough. */
export function hashKey(key: string): string {
  return createHash('sha256').update(key).digest('hex')
}

const reaches = (caller: Caller, env: KeyInfo['env']): boolean => caller.mayDeploy || env === caller.env

/** A key has no power over one that opens more than it does. */
function checkCovers(caller: Caller, { env, scopes }: Pick<KeyInfo, 'env' | 'scopes'>, verb: string): void {
  const scope = scopes.find((each) => !caller.scopes.includes(each))
  if (scope)
    throw new StudioError(
      'forbidden',
      `This key lacks the scope ${scope}, so it cannot ${verb} a key that has it.`,
    )
  if (!reaches(caller, env))
    throw new StudioError(
      'forbidden',
      `This key opens only ${caller.env}, so it cannot ${verb} a key for ${env}.`,
    )
}

async function visibleKeys(store: ControlReader, caller: Caller) {
  return (await store.records('key', { org: caller.org })).filter(({ value }) => reaches(caller, value.env))
}

export function keyApi(
  store: ControlStore,
  revocations: Revocations,
): GatewayApi<Pick<typeof orgRoutes, 'listKeys' | 'createKey' | 'revokeKey'>> {
  return {
    async listKeys(_, caller) {
      const keys = (await visibleKeys(store, caller)).map(({ value }) => value)
      return { keys: keys.sort((a, b) => b.created_at - a.created_at) }
    },

    async createKey({ name, env, scopes }, caller) {
      if (!name.trim()) throw new StudioError('bad_request', 'name must not be blank.')
      checkCovers(caller, { env, scopes }, 'make')
      const key = PREFIXES[env] + randomBytes(24).toString('hex')
      const info: KeyInfo = {
        id: randomUUID(),
        name: name.trim(),
        env,
        scopes: [...new Set(scopes)],
        hint: `${PREFIXES[env]}…${key.slice(-4)}`,
        created_by: caller.author,
        created_at: Date.now() / 1000,
      }
      await store.change((tx) => tx.put('key', { org: caller.org, name: hashKey(key) }, info))
      return { ...info, key }
    },

    async revokeKey({ keyId }, caller) {
      const hash = await store.change(async (tx) => {
        const record = (await visibleKeys(tx, caller)).find(({ value }) => value.id === keyId)
        if (!record) throw notFound('key', keyId)
        checkCovers(caller, record.value, 'revoke')
        await tx.delete('key', record)
        return record.name
      })
      revocations.announce(hash)
      return undefined
    },
  }
}
