import {
  AgentError,
  type AgentManifest,
  applyCompletion,
  applyPauseTimeout,
  applySignal,
  attemptIdOf,
  type RunLimits,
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

/** What happens to a run that is due. Throws `UnknownStepError` if its signal has no step to go to. */
export function wakeMove(manifest: AgentManifest, run: Snapshot, now: number, limits: RunLimits): Move {
  const { state, signal } = run
  if (signal) {
    return {
      facts: [{ type: 'step_wake', cause: 'signal' }],
      state: applySignal(manifest, state, signal.payload),
    }
  }
  if (state.status === 'paused') {
    return { facts: [{ type: 'step_wake', cause: 'timeout' }], state: applyPauseTimeout(state, now) }
  }
  if (state.wakeAt !== undefined) return { facts: [], state: { ...state, wakeAt: undefined } }

  // Its owner died. The lost attempt counts, or a step that kills its process would do so for ever.
  const lost = thrownCompletion(attemptIdOf(state), new AttemptInterruptedError())
  const applied = applyCompletion(manifest, state, lost, { startedAt: now, now, limits })
  const fact = attemptFact(applied.record, undefined, { shared: state.shared, sharedSeq: run.sharedSeq })
  return { facts: [fact], state: applied.run }
}
