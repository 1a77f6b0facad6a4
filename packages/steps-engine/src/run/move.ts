import { type JobResult, resultPayloadOf, type StepRunState } from '@greenroom/agent-steps'
import type { JournalEvent, Lease, RunFact, StepSignal, StepWrite } from '@greenroom/studio-types'
import { advanceRun } from '@greenroom/studio-types/views'
import { arrivalFacts } from './facts.ts'
import { isAtWork, type Progress, pauseIdOf, type Snapshot } from './snapshot.ts'
import { stowJoin } from './stowed-join.ts'

/** A change to a run: what happened, and where that leaves it. */
export interface Move {
  facts: RunFact[]
  state: StepRunState
  /** The attempt that follows is left for a worker to begin. */
  isQueued?: true
}

export interface PlannedCommit {
  write: StepWrite
  after: Snapshot
}

/** The one write that makes a move. `lease` is given unless the writer already owns the run. */
export function planMove(before: Snapshot, { facts, state, isQueued }: Move, lease?: Lease): PlannedCommit {
  const { write, after } = planEvents(
    before,
    [...facts, ...arrivalFacts(before.record.status, state)],
    { state, isQueued: isAtWork(state) ? isQueued : undefined },
    lease,
  )
  if (!isAtWork(state)) write.release = { dueAt: state.wakeAt }
  else write.isHandover = !lease && state.attempt === 0 && state.shared === before.state.shared
  if (state.waiting) {
    const { signal: name, correlationId } = state.waiting
    write.waitFor = { name, correlationId, pauseId: pauseIdOf(state) }
  }
  write.send = resultSignalOf(after)
  return { write, after }
}

export function planEvents(
  before: Snapshot,
  facts: RunFact[],
  { state, isQueued }: Omit<Move, 'facts'>,
  lease?: Lease,
): PlannedCommit {
  const record = { ...before.record }
  const hasGoneOn = state.status === 'running' || state.visit !== before.state.visit
  const joinSeq = hasGoneOn ? undefined : before.joinSeq
  const progress: Progress = { state, sharedSeq: before.sharedSeq, joinSeq, isQueued }
  const at = Date.now()
  const events = facts.map((fact) => {
    const event: JournalEvent = Object.assign({ seq: record.lastSeq + 1, at, runId: record.id }, fact)
    advanceRun(record, event)
    if (event.type === 'step_end' && event.shared) progress.sharedSeq = event.seq
    if (event.type === 'step_end' && state.waiting?.join) progress.joinSeq = event.seq
    return event
  })
  if (progress.joinSeq !== undefined) progress.state = stowJoin(state)
  return {
    write: { run: record, events, state: JSON.stringify(progress), fence: before.fence, lease },
    after: {
      state: progress.state,
      sharedSeq: progress.sharedSeq,
      joinSeq: progress.joinSeq,
      isQueued,
      record,
      origin: before.origin,
      fence: before.fence + (lease ? 1 : 0),
    },
  }
}

/** How a run ended, if it has. */
export function jobResultOf(
  run: Pick<StepRunState, 'status' | 'output' | 'error'>,
  runId: string,
): JobResult | undefined {
  const { status, output, error = { name: 'Cancelled', message: 'The job was cancelled' } } = run
  if (status === 'running' || status === 'paused') return undefined
  return status === 'completed' ? { runId, status, output } : { runId, status, error }
}

/** The signal with which a job that has ended reports. */
export function resultSignalOf({ record, origin, state }: Snapshot): StepSignal | undefined {
  const { resultSignal: name } = origin
  const result = name && jobResultOf(state, record.id)
  if (!name || !result) return undefined
  return {
    name,
    correlationId: record.id,
    id: String(record.lastSeq),
    payload: resultPayloadOf(name, result),
  }
}
