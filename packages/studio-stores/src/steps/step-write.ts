import type { Lease, StepWrite } from '@greenroom/studio-types'
import { StudioError } from '@greenroom/studio-types/views'
import { sql } from 'kysely'
import { statement } from '../database/statement.ts'
import { inThread, type Job } from '../database/transaction.ts'
import { handoverWrite } from '../runs/handover.ts'
import { journalWrite } from '../runs/journal-write.ts'
import { deliverKept, lockAddress, sendSignal } from './signals.ts'

type Wait = NonNullable<StepWrite['waitFor']>

const takeOver = statement((db, $: Lease & { id: string; fence: number; lastSeq: number }) =>
  db
    .updateTable('runs')
    .set({ fence: sql`fence + 1`, owner: $.owner, lease_until: $.until, wake_at: null })
    .where('id', '=', $.id)
    .where('fence', '=', $.fence)
    .where('last_seq', '<=', $.lastSeq),
)

/** Handovers that the row does not show. On PostgreSQL, only a statement after the one that locks it sees them all. */
const selectLater = statement((db, $: { id: string; lastSeq: number }) =>
  db
    .selectFrom('events')
    .select('seq')
    .where('run_id', '=', $.id)
    .where('seq', '>', $.lastSeq)
    .limit(sql.lit(1)),
)

/** A sleeping run is one whose lease has no owner and ends when the sleep does. */
const sleepUntil = statement((db, $: { id: string; dueAt: number }) =>
  db.updateTable('runs').set({ owner: null, lease_until: $.dueAt }).where('id', '=', $.id),
)

const insertState = statement((db, $: { id: string; state: string }) =>
  db.insertInto('step_runs').values({ run_id: $.id, state: $.state }),
)

const insertOrigin = statement((db, $: { id: string; origin: string }) =>
  db.insertInto('step_origins').values({ run_id: $.id, data: $.origin }),
)

const saveWait = statement((db, $: Partial<Wait> & { id: string; state: string }) =>
  db
    .updateTable('step_runs')
    .set({
      state: $.state,
      signal_name: $.name,
      correlation_id: $.correlationId,
      pause_id: $.pauseId,
      payload: null,
    })
    .where('run_id', '=', $.id),
)

const saveState = statement((db, $: { id: string; state: string }) =>
  db.updateTable('step_runs').set({ state: $.state }).where('run_id', '=', $.id),
)

const movedOn = (id: string) => new StudioError('conflict', `The run ${id} has moved on since it was read.`)

/** The run goes on under the same owner. This is most writes. */
function onwardWrite({ run, events, state, fence, isHandover }: StepWrite): Job<string[]> {
  const journal = (isHandover ? handoverWrite : journalWrite)({ run, events, fence })
  const row = { id: run.id, state }
  return inThread(run.id, async (tx) => {
    await journal(tx)
    if (!isHandover) await tx.run(saveState, row)
    return []
  })
}

/** The job that commits a run's journal events, its state and its signals together. */
export function stepWrite(write: StepWrite): Job<string[]> {
  const { run, events, state, origin, lease, release, waitFor, keepSignal } = write
  if (!lease && !release) return onwardWrite(write)
  const { id, status } = run
  const takenWith = origin === undefined ? lease : undefined
  const fence = write.fence + (takenWith ? 1 : 0)
  const lastSeq = run.lastSeq - events.length
  const create = origin !== undefined && lease ? { lease } : undefined
  const dueAt = release?.dueAt
  const journal = journalWrite({
    run,
    fence,
    events,
    create,
    wakeAt: status === 'paused' ? dueAt : undefined,
  })
  const send = write.send && sendSignal(write.send)

  const job: Job<string[]> = async (tx) => {
    if (waitFor) await lockAddress(tx, waitFor)
    if (takenWith) {
      const read = { ...takenWith, id, fence: write.fence, lastSeq }
      const [taken, later] = await Promise.all([tx.run(takeOver, read), tx.all(selectLater, read)])
      if (!taken || later.length > 0) throw movedOn(id)
    }
    await journal(tx)
    if (origin === undefined) {
      await tx.run(keepSignal ? saveState : saveWait, { id, state, ...waitFor })
    } else {
      await tx.run(insertState, { id, state })
      await tx.run(insertOrigin, { id, origin })
    }
    if (status === 'running' && dueAt !== undefined) await tx.run(sleepUntil, { id, dueAt })
    if (waitFor) return (await deliverKept(tx, waitFor, { id, fence })) ? [id] : []
    return send ? (await send(tx)).runIds : []
  }
  return waitFor || send ? job : inThread(id, job)
}
