import type { StudioAgentConfig, StudioRun } from '@greenroom/studio-types'
import { agentRefOf } from '@greenroom/studio-types/views'
import { api } from '../api.ts'
import { Gateway } from '../gateway/gateway.ts'

/**
 * The part of a request's instructions that a fork can replace. To those of an agent that the gateway holds, it adds
 * the knowledge, the tools and what was collected, and it goes on doing so in a fork.
 */
export async function loadOwnInstructions(
  { id: runId, targetId: agentId, sessionId }: StudioRun,
  agent: StudioAgentConfig | undefined,
  sent: string,
  signal: AbortSignal,
): Promise<string> {
  const isNoCode = agent?.metadata?.hosted
  if (typeof isNoCode !== 'boolean') return sent
  const branches = sessionId === undefined ? undefined : await api.listBranches({ sessionId }, { signal })
  const changed = branches?.sessions.find(({ id }) => id === sessionId)?.fork?.instructions
  if (changed !== undefined) return changed
  if (isNoCode) return (await api.getAgentRuntime({ agentId }, { signal })).instructions ?? ''
  if (sessionId === undefined) return ''

  // An outside app's identity comes first, and the call's log has its length.
  const { entries } = await new Gateway(agentRefOf(agentId)).api.getCall({ callId: sessionId }, { signal })
  const answer = entries.findLast(({ type, data }) => type === 'turn.agent' && data.run === runId)
  const lengths = entries.flatMap(({ seq, type, data }) =>
    type === 'prompt.changed' && data.name === 'identity' && (!answer || seq < answer.seq) ? data.chars : [],
  )
  return sent.slice(0, lengths.at(-1) ?? 0)
}
