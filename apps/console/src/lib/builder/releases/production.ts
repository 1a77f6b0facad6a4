import type { Gateway } from '../../gateway/gateway.ts'
import { loadAgent, type SavedAgent } from '../edit/builder.svelte.ts'

/** The agent as production has it, or `null` before its first deploy. */
export async function loadDeployed(
  gateway: Gateway,
  name: string,
  signal: AbortSignal,
): Promise<SavedAgent | null> {
  const production = gateway.in('production')
  const { apps } = await production.api.listHostedApps({}, { signal })
  return apps.some((app) => app.name === name) ? loadAgent(production, name, signal) : null
}
