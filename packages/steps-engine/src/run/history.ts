import { type AttemptRecord, directiveSchema } from '@greenroom/agent-steps'
import type { JournalEvent, JournalEventOf, RunStore } from '@greenroom/studio-types'
import type { Snapshot } from './snapshot.ts'

/** A start and an end, and often a wait. */
const EVENTS_PER_ATTEMPT = 3

/**
 * The last `limit` finished attempts of a run. It reads the journal's tail only, however long the run, and
 * of that only what came after `known`, an earlier result.
 */
export async function loadHistory(
  runs: RunStore,
  { record: run, state }: Snapshot,
  limit: number,
  known: readonly AttemptRecord[] = [],
): Promise<AttemptRecord[]> {
  const firstUnknown = (known.at(-1)?.stepOrder ?? -1) + 1
  const first = Math.max(firstUnknown, state.stepOrder - limit)
  const wanted = state.stepOrder - first
  let events: JournalEvent[] = []
  const hasFirst = () => events.some((event) => event.type === 'step_start' && event.stepOrder <= first)
  let size = (wanted + 1) * EVENTS_PER_ATTEMPT
  // A `pauseUntilAll` puts two events for each job between two attempts, so the pages grow.
  for (let end = run.lastSeq; end > 0 && wanted > 0 && !hasFirst(); size *= 2) {
    const after = Math.max(0, end - size)
    const page = await runs.events(run.id, { after, limit: end - after })
    events = page.filter(({ type }) => type !== 'step_wake').concat(events)
    end = after
  }

  const sharedAt = async (seq: number | undefined) => {
    const [holder] = seq === undefined ? [] : await runs.events(run.id, { after: seq - 1, limit: 1 })
    return (holder?.type === 'step_end' && holder.shared) || {}
  }
  const history = first === firstUnknown ? [...known] : []
  let start: JournalEventOf<'step_start'> | undefined
  for (const event of events) {
    if (event.type === 'step_start') start = event
    if (event.type !== 'step_end' || !start || event.stepOrder < first) continue
    const { stepName, stepOrder, attempt, status, output, error } = event
    history.push({
      stepName,
      stepOrder,
      attempt,
      status,
      input: start.input,
      output,
      error,
      nextDirective: event.directive && directiveSchema.parse(event.directive),
      sharedStateAfter: event.shared ?? history.at(-1)?.sharedStateAfter ?? (await sharedAt(event.sharedSeq)),
      startedAt: start.at,
      finishedAt: event.at,
    })
  }
  return history.slice(Math.max(0, history.length - limit))
}
