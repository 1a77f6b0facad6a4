import { isStudioError } from '@greenroom/studio-client'
import type { Gateway } from '../../gateway/gateway.ts'
import { loadAgent, type SavedAgent } from '../edit/builder.svelte.ts'

/** The agent as production has it, or `null` before its first deploy. */
export function loadDeployed(
  gateway: Gateway,
  name: string,
  signal: AbortSignal,
): Promise<SavedAgent | null> {
  return loadAgent(gateway.in('production'), name, signal).catch((error) => {
    if (isStudioError(error, 'not_found')) return null
    throw error
  })
}
