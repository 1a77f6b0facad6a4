// A handover is the end of one step or stage and the start of the next. Most writes of such runs are one, and all
// that it changes in the run's row are two counts. So only its events are written, and readers add up the rest.
import type { JournalWrite, RunRecord } from '@greenroom/studio-types'
import { type AliasedRawBuilder, sql } from 'kysely'
import { statement } from '../database/statement.ts'
import type { Job } from '../database/transaction.ts'
import { appendEvents } from './events.ts'
import { hasOtherOwner } from './refusals.ts'

const EVENTS_PER_HANDOVER = 2

const lockOwnRun = statement((db, $: { id: string; fence: number }, dialect) =>
  db
    .selectFrom('runs')
    .select('n')
    .where('id', '=', $.id)
    .where('fence', '=', $.fence)
    .where(sql<boolean>`status = 'running'`)
    .modifyEnd(dialect.forUpdate),
)

/** The number of the last event of a run whose row may be behind. */
export const JOURNAL_END: AliasedRawBuilder<number | null, 'journal_end'> = sql<number | null>`
  case when runs.status = 'running' and runs.kind in ('steps', 'pipeline')
  then (select max(seq) from events where events.run_id = runs.id) end`.as('journal_end')

export function addHandovers(run: RunRecord, journalEnd: number): void {
  if (journalEnd <= run.lastSeq) return
  run.spanCount += (journalEnd - run.lastSeq) / EVENTS_PER_HANDOVER
  run.lastSeq = journalEnd
}

/** Whether a pipeline's write is a handover and nothing more. A step engine says so of its own. */
export function isStageHandover({ run, events, create, children, setups, drafts }: JournalWrite): boolean {
  if (run.kind !== 'pipeline' || run.sessionId || create || children || setups || drafts) return false
  const [end, start] = events
  return events.length === EVENTS_PER_HANDOVER && end?.type === 'stage_end' && start?.type === 'stage_start'
}

export function handoverWrite({ run, events, fence }: JournalWrite): Job {
  const append = appendEvents(run, events)
  const owner = { id: run.id, fence }
  return async (tx) => {
    if ((await tx.all(lockOwnRun, owner)).length === 0) throw hasOtherOwner(owner.id)
    await append(tx)
  }
}
