import type { StudioAgentConfig } from '@greenroom/studio-types'
import { agentRefOf } from '@greenroom/studio-types/views'
import { placeLink } from '../links.ts'

/** Where a no-code agent is edited. Other agents have no such place. */
export function builderLink(agent: StudioAgentConfig | undefined): string | undefined {
  if (!agent?.metadata?.hosted) return undefined
  const ref = agentRefOf(agent.id)
  return placeLink(ref, ['builder', ref.name])
}
