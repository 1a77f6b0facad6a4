import type { StudioToolApproval } from '@greenroom/studio-types'
import { api } from '../api.ts'

/** The schema of the tool that waits. There is none to find for a sub-agent that is not registered by itself. */
export async function loadToolSchema({ agentId, toolName }: StudioToolApproval): Promise<unknown> {
  const listed = await api.listAgentTools({ agentId }).catch(() => undefined)
  return listed?.tools.find(({ name }) => name === toolName)?.parameters
}
