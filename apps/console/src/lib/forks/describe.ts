import type { SessionFork } from '@greenroom/studio-types'

const NAMES = { message: 'message', instructions: 'instructions', model: 'model', toolResult: 'tool result' }

/** What a branch did differently, in a few words. */
export function describeFork({ changes, turn }: SessionFork): string {
  const names = new Intl.ListFormat('en').format(changes.map((change) => NAMES[change]))
  return `${names ? `Changed ${names}` : 'Run again'}${turn > 1 ? ` at turn ${turn}` : ''}`
}
