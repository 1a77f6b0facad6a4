import { enterStep, type RunOrigin, type StepRunState } from '@greenroom/agent-steps'
import type { RunRecord, StepRun, StoredStepRun } from '@greenroom/studio-types'
import type { Catalog } from '../catalog.ts'

export interface Origin extends RunOrigin {
  /** Set on a job: the signal that reports its end. */
  resultSignal?: string
}

export interface Progress {
  state: StepRunState
  /** The journal event that holds `state.shared`, once a step has written to it. */
  sharedSeq?: number
  /**
   * The `step_end` with which a `pauseUntilAll` began, until the run goes on. The state is then as `stowJoin`
   * leaves it. A join that was stored without this has everything in its state.
   */
  joinSeq?: number
  /** The journal has the start of an attempt that no process has begun yet. */
  isQueued?: true
}

/** A run as one commit left it. */
export interface Snapshot extends Progress, Omit<StoredStepRun, 'run' | 'origin' | 'state' | 'handedTo'> {
  record: RunRecord
  origin: Origin
}

export function readSnapshot({ run, origin, state, handedTo, ...rest }: StoredStepRun): Snapshot {
  const progress: Progress = JSON.parse(state)
  if (handedTo) {
    const { stepOrder, stepName, input } = handedTo
    progress.state = enterStep({ ...progress.state, stepOrder }, stepName, input)
  }
  return { ...rest, ...progress, record: run, origin: JSON.parse(origin) }
}

/** An attempt is under way, or was when the run's owner died. */
export const isAtWork = (state: StepRunState): boolean =>
  state.status === 'running' && state.wakeAt === undefined

export const pauseIdOf = (state: StepRunState): string => `${state.executionId}:${state.stepOrder}`

export function viewOf({ record, state, signal }: Snapshot, catalog: Catalog): StepRun {
  const { waiting } = state
  const manifest = catalog.find(record.targetId)?.manifest
  return {
    runId: record.id,
    agent: record.targetId,
    status: state.status,
    title: record.title,
    parentId: record.parentId,
    stepName: state.stepName,
    stepOrder: state.stepOrder,
    stepInput: state.input,
    shared: state.shared,
    output: state.output,
    error: record.error,
    waiting: waiting && {
      signal: waiting.signal,
      correlationId: waiting.correlationId,
      pauseId: pauseIdOf(state),
      isJob: catalog.jobSignals.includes(waiting.signal) || undefined,
      resumeStep: waiting.resumeStep,
      timeoutStep: waiting.timeoutStep,
      missingStep: Object.hasOwn(manifest?.steps ?? {}, waiting.resumeStep) ? undefined : waiting.resumeStep,
      signalled: signal !== undefined,
    },
    wakeAt: state.wakeAt === undefined ? undefined : new Date(state.wakeAt).toISOString(),
    startedAt: new Date(record.startedAt).toISOString(),
  }
}
