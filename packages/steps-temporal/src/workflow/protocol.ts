import type {
  AttemptRecord,
  CompletionContext,
  StepCompletionPayload,
  StepRunState,
  TransitionRules,
} from '@greenroom/agent-steps'

// What passes between the workflow and its activities. Temporal refuses a payload over 2 MiB and keeps each one in
// the history, so none holds a value twice, or one that the journal has already.

export const WORKFLOW_TYPE = 'stepRun'

/** Says that the run was moved from outside. What moved it is in the journal. */
export const WAKE_SIGNAL = 'wake'

/** An attempt that has ended, with all that `applyCompletion` needs. */
export interface Outcome extends CompletionContext {
  /** The length of the journal when the attempt began. */
  seq: number
  rules: TransitionRules
  /** Its `input` and `shared` are blank. */
  state: StepRunState
  completion: StepCompletionPayload
}

/** What the workflow made of an outcome. */
export interface Decision extends Pick<StepCompletionPayload, 'logs' | 'shared'> {
  /** It is mirrored only into a journal of this length, and so only once. */
  seq: number
  /** Its `shared` is blank, and so is its `input` if the run stays at the step. */
  state: StepRunState
  record: Omit<AttemptRecord, 'input' | 'output' | 'sharedStateAfter'>
}

export type Report =
  | { kind: 'attempted'; outcome: Outcome }
  /** With no `forMs`, only a signal ends the wait. */
  | { kind: 'waiting'; forMs?: number }
  | { kind: 'ended' }

export interface Progress {
  runId: string
  decision?: Decision
}

export interface WorkflowInput extends Progress {
  heartbeatTimeoutMs: number
}

export interface Activities {
  /** Mirrors the decision into the journal, and makes the run's next attempt if one is due. */
  advance(progress: Progress): Promise<Report>
  cancel(runId: string): Promise<void>
}
