import type { RunScope } from '../journal/run-scope.ts'
import { askQuestion } from '../tools/ask-question.ts'
import type { Tool } from '../tools/tool.ts'

export const LIVE_CALL_REASON = 'This fork has no recorded result for the call. Run it live?'

/** A question waits for a person anyway, and a sub-agent's own calls come through here in their turn. */
export function asksToRunLive(scope: RunScope, tool: Tool): boolean {
  const fork = scope.journal.root.start?.options?.fork
  return fork?.tools === 'recorded' && !tool.agent && tool.name !== askQuestion.name
}
