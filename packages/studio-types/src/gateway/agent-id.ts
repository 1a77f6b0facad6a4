import type { AgentRef } from './access.ts'

/** The org of the person at the machine, and of every agent that is written in code. */
export const DEFAULT_ORG = 'default'

/** The id under which Studio's own routes know an agent of the gateway. */
export function agentIdOf({ org, env, name }: AgentRef): string {
  if (org !== DEFAULT_ORG) return `${name}@${org}.${env}`
  return env === 'sandbox' ? name : `${name}@${env}`
}

/** The reverse of `agentIdOf`. An id with no place in it is the default org's. */
export function agentRefOf(agentId: string): AgentRef {
  const [, name = agentId, org = DEFAULT_ORG, env] =
    agentId.match(/^([a-z0-9-]+)@(?:([a-z0-9-]+)\.)?(sandbox|production)$/) ?? []
  return { org, name, env: env === 'production' ? env : 'sandbox' }
}
