import type { JournalWrite } from '@greenroom/studio-types'
import { keepsPipelineLog } from '@greenroom/studio-types/views'
import { sql } from 'kysely'
import { statement, statements } from '../database/statement.ts'
import type { Tables } from '../database/tables.ts'
import { inThread, type Job } from '../database/transaction.ts'
import { advanceSession } from '../sessions/progress.ts'
import { appendEvents } from './events.ts'
import { handoverWrite, isStageHandover } from './handover.ts'
import { hasOtherOwner } from './refusals.ts'
import { insertRun, type RunRow, saveNestedRun, toRunRow } from './run-row.ts'

const updateRun = statements((running: boolean) =>
  statement((db, $: RunRow & { fence: number }) =>
    db
      .updateTable('runs')
      .set({
        status: $.status,
        last_seq: $.last_seq,
        data: $.data,
        indexed: 0,
        log_end: sql`coalesce(${$.log_end}, log_end)`,
        wake_at: sql`case when wake_at is null or wake_at > ${$.wake_at} then ${$.wake_at} else wake_at end`,
        ...(!running && { owner: null, lease_until: null }),
      })
      .where('id', '=', $.id)
      .where('fence', '=', $.fence),
  ),
)

/** For a run that goes on running. It leaves the indexes of status alone, so it flushes fewer pages. */
const advanceRun = statements((hasNewText: boolean) =>
  statement((db, $: RunRow & { fence: number }) =>
    db
      .updateTable('runs')
      .set({
        last_seq: $.last_seq,
        data: $.data,
        log_end: sql`coalesce(${$.log_end}, log_end)`,
        ...(hasNewText && { indexed: 0 }),
      })
      .where('id', '=', $.id)
      .where('fence', '=', $.fence)
      .where(sql<boolean>`status = 'running'`),
  ),
)

const insertSetup = statement((db, $: Tables['setups']) =>
  db
    .insertInto('setups')
    .values({ hash: $.hash, data: $.data })
    .onConflict((row) => row.doNothing()),
)

const saveDrafts = statement((db, $: Tables['drafts']) =>
  db
    .insertInto('drafts')
    .values({ run_id: $.run_id, data: $.data })
    .onConflict((row) => row.column('run_id').doUpdateSet((to) => ({ data: to.ref('excluded.data') }))),
)

const deleteDrafts = statement((db, $: { run_id: string }) =>
  db.deleteFrom('drafts').where('run_id', '=', $.run_id),
)

/**
 * The job that applies a journal write. Another store can run it beside its own statements, to commit
 * them together. The write is serialised here, so the caller may go on changing its records.
 */
export function journalWrite(write: JournalWrite): Job {
  if (isStageHandover(write)) return handoverWrite(write)
  const { run, create, events } = write
  const row = Object.assign(toRunRow(run, create?.lease), {
    fence: write.fence,
    wake_at: write.wakeAt,
    log_start: events[0]?.type === 'run_start' ? events[0].session?.logStart : undefined,
    log_end: write.session?.logCount,
  })
  const session = advanceSession(write)
  const append = appendEvents(run, events, create?.history)
  const children = write.children?.map((child) => toRunRow(child)) ?? []
  const setups = [...(write.setups ?? [])].map(([hash, setup]) => ({ hash, data: JSON.stringify(setup) }))
  const drafts = write.drafts && { run_id: run.id, data: JSON.stringify(write.drafts) }

  const isOnward = run.status === 'running' && write.wakeAt === undefined
  const hasNewText = events.some(({ position }) => position !== undefined)

  const job: Job = async (tx) => {
    // What can conflict comes first, so that a conflict leaves nothing to roll back.
    if (create) {
      await session?.(tx)
      await insertRun(tx, row)
    } else {
      const isAdvanced = isOnward && (await tx.run(advanceRun(hasNewText), row))
      if (!isAdvanced && !(await tx.run(updateRun(row.status === 'running'), row)))
        throw hasOtherOwner(row.id)
      await session?.(tx)
    }
    await append(tx)
    for (const child of children) await saveNestedRun(tx, child)
    for (const setup of setups) await tx.run(insertSetup, setup)
    if (drafts) await tx.run(drafts.data === '[]' ? deleteDrafts : saveDrafts, drafts)
  }
  // A pipeline's log is shared by all its runs.
  return keepsPipelineLog(run) ? job : inThread(run.sessionId ?? run.id, job)
}
