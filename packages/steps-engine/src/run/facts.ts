import type { AttemptRecord, StepCompletionPayload, StepRunState } from '@greenroom/agent-steps'
import type { JsonValue, RunFact, RunStatus } from '@greenroom/studio-types'

/** Inputs and outputs have been through JSON by the time they are journalled. */
export const asJson = (payload: unknown): JsonValue | undefined => payload as JsonValue | undefined

/** What the journal says of an attempt that has ended. The shared state is in it only if it changed. */
export function attemptFact(
  record: AttemptRecord,
  logs: StepCompletionPayload['logs'],
  before: { shared: object; sharedSeq?: number },
): RunFact {
  const { stepName, stepOrder, attempt, status, output, error, nextDirective, sharedStateAfter } = record
  const shared =
    sharedStateAfter === before.shared ? { sharedSeq: before.sharedSeq } : { shared: sharedStateAfter }
  return {
    type: 'step_end',
    stepName,
    stepOrder,
    attempt,
    status,
    output,
    error,
    directive: nextDirective,
    logs,
    ...shared,
  }
}

/** What the journal says when a run whose row has the status `from` comes to `state`. */
export function arrivalFacts(from: RunStatus, state: StepRunState): RunFact[] {
  const { status, stepName, stepOrder, attempt, input, wakeAt: until, waiting } = state
  if (status !== 'running' && status !== 'paused') {
    const output = status === 'cancelled' ? undefined : asJson(state.output)
    return [{ type: 'run_end', status, output, error: state.error }]
  }
  if (waiting) {
    const signal = { name: waiting.signal, correlationId: waiting.correlationId }
    const wait: RunFact = { type: 'step_wait', stepName, signal, until }
    return from === 'paused' ? [wait] : [wait, { type: 'run_pause' }]
  }
  const next: RunFact =
    until === undefined
      ? { type: 'step_start', stepName, stepOrder, attempt, input }
      : { type: 'step_wait', stepName, until }
  return from === 'running' ? [next] : [{ type: 'run_resume' }, next]
}
