import type { Tone } from '../../ui/tone.ts'
import type { SavedAgent } from '../edit/builder.svelte.ts'
import { isSame } from '../edit/merge.ts'

/** A deploy leaves production's settings alone until the sandbox has saved some. */
export function deploysSettings({ version }: SavedAgent): boolean {
  return version > 0
}

/** What a deploy from `sandbox` will do. */
export function deployOutlook(sandbox: SavedAgent, isStopped: boolean): string {
  const settings = deploysSettings(sandbox) ? "the sandbox's settings" : "production's own settings"
  return isStopped
    ? `Production is stopped, and stays so. Once you start it, this answers with ${settings}.`
    : `It answers from the next real call, with ${settings}. Calls in progress are not changed.`
}

export function productionStatus(sandbox: SavedAgent, production: SavedAgent): { tone: Tone; text: string } {
  const hasSettings = isSame(production.settings, sandbox.settings)
  const isCurrent =
    isSame(production.agent.definition, sandbox.agent.definition) &&
    (hasSettings || !deploysSettings(sandbox))
  const text = isCurrent
    ? `Production has what is saved here${hasSettings ? '' : ', and settings of its own'}.`
    : 'Production differs from what is saved here.'
  if (production.agent.stopped)
    return { tone: 'warning', text: `${text} It is stopped, and answers no calls.` }
  return { tone: isCurrent ? 'success' : 'neutral', text }
}
