import { type AttemptRecord, directiveSchema } from '@greenroom/agent-steps'
import type { JournalEvent, JournalEventOf, RunRecord, RunStore } from '@greenroom/studio-types'

/** A start and an end, and often a wait. */
const EVENTS_PER_ATTEMPT = 3

/** The last `limit` finished attempts of a run. It reads the journal's tail only, however long the run. */
export async function loadHistory(runs: RunStore, run: RunRecord, limit: number): Promise<AttemptRecord[]> {
  let events: JournalEvent[] = []
  let starts = 0
  // One start more than the limit, because the last belongs to the attempt about to be made.
  for (let end = run.lastSeq; end > 0 && starts <= limit; ) {
    const after = Math.max(0, end - (limit + 1) * EVENTS_PER_ATTEMPT)
    const page = await runs.events(run.id, { after, limit: end - after })
    starts += page.filter(({ type }) => type === 'step_start').length
    events = page.concat(events)
    end = after
  }

  const sharedAt = async (seq: number | undefined) => {
    const [holder] = seq === undefined ? [] : await runs.events(run.id, { after: seq - 1, limit: 1 })
    return (holder?.type === 'step_end' && holder.shared) || {}
  }
  const history: AttemptRecord[] = []
  let start: JournalEventOf<'step_start'> | undefined
  for (const event of events) {
    if (event.type === 'step_start') start = event
    if (event.type !== 'step_end' || !start) continue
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
