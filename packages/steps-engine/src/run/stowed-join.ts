import { directiveSchema, isPause, openJoin, type StepRunState } from '@greenroom/agent-steps'
import type { JournalEvent, RunStore } from '@greenroom/studio-types'
import type { Snapshot } from './snapshot.ts'

// A run's state is written again for each job of a `pauseUntilAll`, so it must not grow with their number.
// What does is left to the journal: the ids to the `step_end` that paused, each result to its `step_wake`,
// and the step's input, which may be the results of an earlier join, to its `step_start`.

/** How many ids stay in the state, so that the whole list is seldom read. */
const IDS_AHEAD = 32

/** The state without what the journal holds. */
export function stowJoin(state: StepRunState): StepRunState {
  const { waiting } = state
  if (!waiting?.join) return { ...state, input: undefined }
  const { remaining, bytes } = waiting.join
  const join = { remaining: remaining.slice(0, IDS_AHEAD), results: [], bytes }
  return { ...state, input: undefined, waiting: { ...waiting, join } }
}

/** A run that is due, with as much of its join as the next move needs: all of it, if that move ends it. */
export async function restoreJoin(runs: RunStore, run: Snapshot): Promise<Snapshot> {
  const { record, state, signal, joinSeq } = run
  const { waiting } = state
  if (joinSeq === undefined || !waiting?.join || (signal && waiting.join.remaining.length > 0)) return run

  const end = await eventAt(runs, run, joinSeq)
  const directive = directiveSchema.parse(end?.type === 'step_end' && end.directive)
  const { remaining: later, places } = openJoin((isPause(directive) && directive.join) || [])
  const remaining = later.slice(later.indexOf(waiting.correlationId) + 1)
  const events = signal && remaining.length > 0 ? [] : await runs.events(record.id, { after: joinSeq })
  const results = events.flatMap((event) =>
    event.type === 'step_wake' && event.cause === 'signal' ? [event.result] : [],
  )
  const join = { ...waiting.join, remaining, results, places }
  return { ...run, state: { ...state, waiting: { ...waiting, join } } }
}

/** The run with its step's input, wherever that is kept. */
export async function restoreInput(runs: RunStore, run: Snapshot): Promise<Snapshot> {
  if (run.joinSeq === undefined) return run
  const start = await eventAt(runs, run, run.joinSeq - 1)
  return start?.type === 'step_start' ? { ...run, state: { ...run.state, input: start.input } } : run
}

async function eventAt(runs: RunStore, { record }: Snapshot, seq: number): Promise<JournalEvent | undefined> {
  return (await runs.events(record.id, { after: seq - 1, limit: 1 }))[0]
}
