import type { Place } from '@greenroom/studio-types'
import { agentIdOf, agentRefOf, DEFAULT_ORG } from '@greenroom/studio-types/views'
import type { Studio } from '../studio.ts'
import type { Gateway } from './gateway.ts'

/** The names of the agents that answer in a place. One in code answers in both envs of the default org. */
export function agentsIn({ config }: Studio, { org, env }: Place): string[] {
  return config.agents.flatMap(({ id, metadata }) => {
    const ref = agentRefOf(id)
    const isInCode = metadata?.hosted === undefined
    return (isInCode ? org === DEFAULT_ORG : ref.org === org && ref.env === env) ? ref.name : []
  })
}

/** Where an agent's voice, language, personas and judges are set. */
export function settingsLink(studio: Studio, gateway: Gateway, name: string): string {
  return studio.agent(agentIdOf({ org: gateway.org, env: gateway.env, name }))?.metadata?.hosted
    ? gateway.link(['builder', name], { tab: 'settings' })
    : gateway.link(['calls', 'settings', name])
}
