import type { GatewayApi } from '@greenroom/studio-runtime'
import {
  type ControlReader,
  type ControlStore,
  DEFAULT_ORG,
  type Org,
  type orgRoutes,
  type Place,
  StudioError,
} from '@greenroom/studio-types'
import { checkSlug } from './names.ts'

const keyOf = (name: string) => ({ org: name, name })

/** The default org is there without being stored. */
export async function hasOrg(store: ControlReader, name: string): Promise<boolean> {
  return name === DEFAULT_ORG || (await store.record('org', keyOf(name))) !== undefined
}

/** Refuses one more app in a place that is full. */
export async function checkQuota(store: ControlReader, place: Place): Promise<void> {
  const limit = (await store.record('org', keyOf(place.org)))?.value.quotas.hosted_apps
  if (limit === undefined) return
  const used = await store.countApps(place)
  if (used < limit) return
  throw new StudioError(
    'quota_exceeded',
    `The hosted_apps quota is used up in ${place.env}: ${used} of ${limit}, stopped apps included. Remove one, or have the quota raised.`,
    { quota: 'hosted_apps', used, limit },
  )
}

export function orgApi(store: ControlStore): GatewayApi<Pick<typeof orgRoutes, 'listOrgs' | 'saveOrg'>> {
  return {
    async listOrgs() {
      const stored = (await store.records('org')).map(({ name, value }): Org => ({ name, ...value }))
      const first = stored.find(({ name }) => name === DEFAULT_ORG) ?? {
        name: DEFAULT_ORG,
        quotas: {},
        created_at: 0,
      }
      return { orgs: [first, ...stored.filter((org) => org !== first)] }
    },

    saveOrg({ name, quotas }) {
      checkSlug(name, 'an org')
      const unknown = Object.keys(quotas ?? {}).find((quota) => quota !== 'hosted_apps')
      if (unknown)
        throw new StudioError(
          'bad_request',
          `There is no quota ${JSON.stringify(unknown)}. There is hosted_apps.`,
        )
      const now = Date.now() / 1000
      return store.change(async (tx) => {
        const before = (await tx.record('org', keyOf(name)))?.value
        const org = { quotas: quotas ?? before?.quotas ?? {}, created_at: before?.created_at ?? now }
        await tx.put('org', keyOf(name), org)
        return { name, ...org }
      })
    },
  }
}
