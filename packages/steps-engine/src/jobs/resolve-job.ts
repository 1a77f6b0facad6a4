import { CODING_CAPABILITY, type JobRequest, NonRetryableError } from '@greenroom/agent-steps'
import type { AgentHost } from '@greenroom/studio-types'
import type { Catalog } from '../catalog.ts'
import { AGENT_CAPABILITY } from './agent-capabilities.ts'

/** What in the catalog does a job, and with which input. */
export function resolveJob(
  { kind, name, input }: JobRequest,
  catalog: Catalog,
  agentHost: AgentHost | undefined,
): { target: string; input: unknown } {
  if (kind === 'capability') {
    if (catalog.find(name) && !catalog.isAgent(name)) return { target: name, input }
    const remedy = name === CODING_CAPABILITY ? 'Set `codingAgent`' : 'Add it to `capabilities`'
    throw new NonRetryableError(
      `The capability "${name}" is not configured. ${remedy} in the step engine's options`,
    )
  }
  if (catalog.isAgent(name)) return { target: name, input }
  if (!agentHost?.has(name)) throw new NonRetryableError(`There is no agent or step agent "${name}"`)
  const prompt = typeof input === 'string' ? input : JSON.stringify(input)
  if (!prompt?.trim()) throw new NonRetryableError(`Agent "${name}" needs a prompt as its input`)
  return { target: AGENT_CAPABILITY, input: { agentId: name, prompt } }
}
