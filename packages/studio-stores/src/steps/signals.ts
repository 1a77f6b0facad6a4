import type { Delivery, StepSignal } from '@greenroom/studio-types'
import { sql } from 'kysely'
import { statement, statements } from '../database/statement.ts'
import type { Job, Transaction } from '../database/transaction.ts'

type Address = Pick<StepSignal, 'name' | 'correlationId'>

interface Recipient {
  id: string
  fence: number
}

const selectEarlier = statements((byId: boolean) =>
  statement((db, $: Address & { id: string }) =>
    db
      .selectFrom('step_signals')
      .select('n')
      .where('signal_name', '=', $.name)
      .where('correlation_id', '=', $.correlationId)
      .$if(byId, (rows) => rows.where('id', '=', $.id))
      .limit(sql.lit(1)),
  ),
)

const insertSignal = statement((db, $: Address & { id: string; payload: string | null }) =>
  db
    .insertInto('step_signals')
    .values({ signal_name: $.name, correlation_id: $.correlationId, id: $.id, payload: $.payload })
    .onConflict((row) => row.doNothing()),
)

const selectKept = statement((db, $: Address) =>
  db
    .selectFrom('step_signals')
    .select(['n', 'payload'])
    .where('signal_name', '=', $.name)
    .where('correlation_id', '=', $.correlationId)
    .where('payload', 'is not', null)
    .orderBy('n')
    .limit(sql.lit(1)),
)

const useKept = statement((db, $: { n: number }) =>
  db.updateTable('step_signals').set({ payload: null }).where('n', '=', $.n),
)

const selectRecipients = statement((db, $: Address) =>
  db
    .selectFrom('step_runs')
    .innerJoin('runs', 'runs.id', 'step_runs.run_id')
    .select(['runs.id', 'runs.fence', 'pause_id'])
    .where('signal_name', '=', $.name)
    .where('correlation_id', '=', $.correlationId)
    .where('payload', 'is', null),
)

const makeDue = statement((db, $: Recipient) =>
  db
    .updateTable('runs')
    .set({ fence: sql`fence + 1`, wake_at: 0 })
    .where('id', '=', $.id)
    .where('fence', '=', $.fence),
)

const handOver = statement((db, $: { id: string; payload: string }) =>
  db.updateTable('step_runs').set({ payload: $.payload }).where('run_id', '=', $.id),
)

/** Senders and pausers take this first. Without it each could miss the other's uncommitted row. */
export async function lockAddress(tx: Transaction, { name, correlationId }: Address): Promise<void> {
  await tx.lock(JSON.stringify(['signal', name, correlationId]))
}

/** Raising the fence defeats a timeout or a cancel that has read the run and not yet written. */
async function deliver(tx: Transaction, recipient: Recipient, payload: string): Promise<boolean> {
  if (!(await tx.run(makeDue, recipient))) return false
  await tx.run(handOver, { id: recipient.id, payload })
  return true
}

export function sendSignal({ name, correlationId, id = '', pauseId, payload }: StepSignal): Job<Delivery> {
  const signal = { name, correlationId, id, payload: JSON.stringify(payload ?? null) }
  return async (tx) => {
    await lockAddress(tx, signal)
    const isRepeat = (await tx.all(selectEarlier(id !== ''), signal)).length > 0
    if (isRepeat && id) return { runIds: [], kept: false }

    const runIds: string[] = []
    for (const recipient of await tx.all(selectRecipients, signal)) {
      const isMeant = pauseId === undefined || pauseId === recipient.pause_id
      if (isMeant && (await deliver(tx, recipient, signal.payload))) runIds.push(recipient.id)
    }
    const kept = runIds.length === 0 && !isRepeat && pauseId === undefined
    if (kept || runIds.length > 0) await tx.run(insertSignal, kept ? signal : { ...signal, payload: null })
    return { runIds, kept }
  }
}

/** Gives a run that is pausing the oldest signal that was kept for it, if there is one. */
export async function deliverKept(tx: Transaction, address: Address, recipient: Recipient): Promise<boolean> {
  const [kept] = await tx.all(selectKept, address)
  if (!kept?.payload) return false
  await tx.run(useKept, kept)
  return deliver(tx, recipient, kept.payload)
}
