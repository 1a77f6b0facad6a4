import type { JournalEvent, JournalEventOf } from '../journal/events.ts'
import type { Lease, RunRecord } from '../runs/store.ts'
import type { Page, PageQuery } from '../stores.ts'
import type { StepSignal } from './step-run.ts'

export interface StoredStepRun {
  run: RunRecord
  fence: number
  /** From when an engine may take the run: the end of its lease, delay or pause. */
  dueAt?: number
  /** JSON that only the engine reads: what never changes, and what does. */
  origin: string
  state: string
  /** The start of the latest step, if handovers have left `state` behind. */
  handedTo?: JournalEventOf<'step_start'>
  /** A signal that was delivered to the run and that it has not taken yet. */
  signal?: { payload: unknown }
}

/** Everything in a write commits together or not at all. */
export interface StepWrite {
  run: RunRecord
  events: JournalEvent[]
  state: string
  /** The write applies only if the run still has this fence and its journal has not grown. */
  fence: number
  /**
   * The events are a step's end and the next one's start, which says all that has changed in `state`. A store may then
   * keep the state that it has, and give that start as `handedTo`.
   */
  isHandover?: boolean
  /** Present on the write that creates the run. */
  origin?: string
  /** The writer becomes the run's owner. Unless the run is new, its fence goes up by one. */
  lease?: Lease
  /** The run is left with no owner. */
  release?: { dueAt?: number }
  /** The run waits for this signal. One that was kept is delivered to it at once. */
  waitFor?: { name: string; correlationId: string; pauseId: string }
  /** A delivered signal stays with the run. Otherwise taking a run over uses its signal up. */
  keepSignal?: true
  send?: StepSignal
}

export interface Delivery {
  /** The runs that got the signal. Each is due, and its fence is raised. */
  runIds: string[]
  kept: boolean
}

export interface WaitingFilter extends PageQuery {
  signal?: { name: string; correlationId: string }
  exceptSignals?: string[]
}

export interface StepStore {
  /**
   * Resolves once durable, with the runs that were given a signal. Rejects with `conflict`, having written
   * nothing, if the run has moved on or a new run's id is taken.
   */
  write(write: StepWrite): Promise<string[]>
  /**
   * Delivers a signal to every run that waits for it, or to the pause it names. If none does it is kept,
   * unless it names a pause or repeats an earlier one. One with no id repeats any that came before it.
   */
  send(signal: StepSignal): Promise<Delivery>
  get(runId: string): Promise<StoredStepRun | undefined>
  /** The ids of runs of these agents whose `dueAt` has come, longest overdue first. */
  due(query: { agents: string[]; now: number; limit: number }): Promise<string[]>
  /** The ids of runs that hold a signal they have not taken. */
  signalled(): Promise<string[]>
  /** Paused runs, oldest first. */
  waiting(filter: WaitingFilter): Promise<Page<StoredStepRun>>
}
