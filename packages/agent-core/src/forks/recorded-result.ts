import { callKey, finishedCalls, type RecordedCall, toolCallsOf } from '@greenroom/studio-types'
import type { RunScope } from '../journal/run-scope.ts'

/** A failure that the model reads word for word, as it was recorded. */
export class RecordedError extends Error {
  override readonly name: string = 'ToolCallError'
}

/**
 * What was recorded for a call of the latest turn. A call that is repeated, as in polling, gets its results
 * in the order of the recording, and then the last one again.
 */
export function recordedResult(
  scope: RunScope,
  recorded: readonly RecordedCall[],
  callId: string,
): RecordedCall | undefined {
  const parent = scope.start?.parent && scope.journal.view.record(scope.start.parent.id)
  const agent = parent?.kind === 'agent' ? scope.start?.targetId : undefined
  const made = scope.events.flatMap((event) => (event.type === 'turn_end' ? toolCallsOf(event.message) : []))
  const keys = made.map(({ function: call }) => callKey({ agent, name: call.name, args: call.arguments }))
  const index = made.findLastIndex(({ id }) => id === callId)
  const repeats = keys.slice(0, index).filter((key) => key === keys[index]).length
  const results = recorded.filter((call) => callKey(call) === keys[index])
  return results[repeats] ?? results.at(-1)
}

/** The result that a fork reuses for a call, if the run is in a fork and has one. */
export function reusableResult(scope: RunScope, callId: string): RecordedCall | undefined {
  const fork = scope.journal.root.start?.options?.fork
  if (!fork) return undefined
  const own = scope === scope.journal.root ? finishedCalls(scope.events) : []
  const inherited = own.filter(({ end, ran }) => ran && end.turn < fork.reusesBefore).map(({ call }) => call)
  return recordedResult(scope, [...inherited, ...fork.recorded], callId)
}
