import { internalCallId, type JsonValue, type StudioToolApproval } from '@greenroom/studio-types'
import { newId } from '../journal/journal.ts'
import type { CallContext } from './tool.ts'

/** A century. Far beyond it, the time is no date any more. */
const NEVER_MS = 100 * 365 * 24 * 3_600_000

/** What binds an approval or a question to one run, call and set of arguments. */
export function pauseFields(
  context: CallContext,
  toolName: string,
  args: JsonValue,
  timeoutMs?: number,
): Omit<StudioToolApproval, 'status'> & { status: 'pending' } {
  const { scope, turn, callId, agentId, sessionId } = context
  const { root } = scope.journal
  const now = Date.now()
  return {
    id: newId(),
    runId: root.id,
    childRunId: scope === root ? undefined : scope.id,
    agentId,
    sessionId,
    toolName,
    callId,
    internalCallId: internalCallId(turn, callId),
    args: JSON.stringify(args),
    status: 'pending',
    requestedAt: new Date(now).toISOString(),
    expiresAt:
      timeoutMs !== undefined && timeoutMs < NEVER_MS ? new Date(now + timeoutMs).toISOString() : undefined,
  }
}
