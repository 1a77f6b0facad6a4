import {
  AgentError,
  type AgentManifest,
  applyCompletion,
  applyPauseTimeout,
  applySignal,
  attemptIdOf,
  type RunLimits,
  type StepCompletionPayload,
  type StepRunState,
  thrownCompletion,
} from '@greenroom/agent-steps'
import { attemptFact } from './facts.ts'
import type { Move } from './move.ts'
import type { Snapshot } from './snapshot.ts'

export class AttemptInterruptedError extends AgentError {
  override name = 'AttemptInterruptedError'

  constructor() {
    super('The process stopped during this attempt, so its outcome is unknown')
  }
}

/** An attempt whose process died counts, or a step that kills its process would do so for ever. */
export const lostAttempt = (state: StepRunState): StepCompletionPayload =>
  thrownCompletion(attemptIdOf(state), new AttemptInterruptedError())

/** What happens to a run that is due. Throws `UnknownStepError` if its signal has no step to go to. */
export function wakeMove(manifest: AgentManifest, run: Snapshot, now: number, limits: RunLimits): Move {
  const { state, signal } = run
  if (signal) {
    const next = applySignal(manifest, state, signal.payload)
    const result = next.waiting && signal.payload
    return { facts: [{ type: 'step_wake', cause: 'signal', result }], state: next }
  }
  if (state.status === 'paused') {
    return { facts: [{ type: 'step_wake', cause: 'timeout' }], state: applyPauseTimeout(state, now) }
  }
  if (state.wakeAt !== undefined) return { facts: [], state: { ...state, wakeAt: undefined } }

  const applied = applyCompletion(manifest, state, lostAttempt(state), { startedAt: now, now, limits })
  const fact = attemptFact(applied.record, undefined, { shared: state.shared, sharedSeq: run.sharedSeq })
  return { facts: [fact], state: applied.run }
}
