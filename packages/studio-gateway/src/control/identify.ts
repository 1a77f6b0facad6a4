import {
  type Caller,
  type ControlReader,
  type Credentials,
  DEFAULT_ORG,
  Env,
  notFound,
  Scope,
  StudioError,
} from '@greenroom/studio-types'
import { hashKey } from './keys.ts'
import { hasOrg } from './orgs.ts'
import type { Revocations } from './revocations.ts'

export function unknownKey(): StudioError {
  return new StudioError('unauthorized', 'This key is not known here. It may have been revoked.')
}

function envOf(asked: string | undefined): Env | undefined {
  const env = Env.enum.find((each) => each === asked)
  if (asked === undefined || env) return env
  throw new StudioError('bad_request', 'greenroom-env must be "sandbox" or "production".')
}

export async function identify(
  store: ControlReader,
  revocations: Revocations,
  { key, org, env }: Credentials,
): Promise<Caller> {
  if (key === undefined) {
    const place = { org: org ?? DEFAULT_ORG, env: envOf(env) ?? 'sandbox' }
    if (!(await hasOrg(store, place.org))) throw notFound('org', place.org)
    return { ...place, author: 'operator', scopes: Scope.enum, isOperator: true, mayDeploy: true }
  }

  const [record] = await store.records('key', { name: hashKey(key) })
  if (!record) throw unknownKey()
  const { name: author, scopes, env: opens } = record.value
  const asked = envOf(env)
  if (org !== undefined && org !== record.org)
    throw new StudioError('forbidden', `This key opens only the org ${record.org}.`)
  if (asked && opens !== 'both' && asked !== opens)
    throw new StudioError('forbidden', `This key opens only ${opens}.`)
  return {
    org: record.org,
    env: opens === 'both' ? (asked ?? 'sandbox') : opens,
    author,
    scopes,
    isOperator: false,
    mayDeploy: opens === 'both',
    revoked: revocations.signalOf(record.name),
  }
}
