import { untilAborted } from '../concurrency.ts'
import { directJournal } from '../journal/direct-journal.ts'
import { stopRun } from '../journal/end-run.ts'
import type { RunHost } from '../journal/journal.ts'
import type { RunScope } from '../journal/run-scope.ts'

/** The scope of a run that nobody stores or watches. */
export function unstoredScope(resolve?: RunHost['resolve']): RunScope {
  return directJournal({ record() {}, stream() {}, resolve }).root
}

/** A new run under a key, in place of any earlier one. */
export function freshChild(scope: RunScope, key: string): RunScope {
  scope.children.delete(key)
  return scope.child(key)
}

/** Ends the run as soon as the signal aborts, even if its model or its approval handler never answers. */
export async function cancellable<Value>(
  scope: RunScope,
  signal: AbortSignal,
  work: Promise<Value>,
): Promise<Value> {
  try {
    return await untilAborted(work, signal)
  } catch (error) {
    if (signal.aborted && scope.status === 'running') stopRun(scope, 'cancelled')
    throw error
  }
}
