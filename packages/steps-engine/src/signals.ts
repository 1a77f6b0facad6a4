import { acceptInput, signalKeySchema, toPayload } from '@greenroom/agent-steps'
import type { SignalReceipt, StepSignal, StepStore } from '@greenroom/studio-types'
import { StudioError } from '@greenroom/studio-types/views'
import type { Catalog } from './catalog.ts'
import { refusing } from './refusals.ts'
import { pauseIdOf, readSnapshot } from './run/snapshot.ts'

/** How many of the runs that wait for a signal have a say in whether its payload fits. */
const RUNS_CONSULTED = 100

export interface SignalContext {
  store: StepStore
  catalog: Catalog
  wake(runId: string): Promise<void>
}

export async function sendSignal(given: StepSignal, context: SignalContext): Promise<SignalReceipt> {
  const { name, correlationId, id, pauseId } = given
  for (const [field, key] of Object.entries({
    name,
    correlationId,
    id: id ?? '-',
    pauseId: pauseId ?? '-',
  })) {
    const issue = signalKeySchema.safeParse(key).error?.issues[0]
    if (issue) throw new StudioError('bad_request', `The signal's ${field} is not valid: ${issue.message}.`)
  }
  const json = toPayload(
    given.payload,
    (reason) => new StudioError('bad_request', `The signal's payload ${reason}.`),
  )
  const signal = { name, correlationId, id, pauseId, payload: json === undefined ? {} : json }
  await refusing(() => checkPayload(signal, context))

  const { runIds, kept } = await context.store.send(signal)
  if (runIds.length === 0 && !kept && id === undefined) {
    throw new StudioError(
      'conflict',
      pauseId === undefined
        ? `Signal "${name}" was already sent for "${correlationId}". To send another, give it an id.`
        : 'The run is no longer waiting at that pause.',
    )
  }
  await Promise.all(runIds.map(context.wake))
  return { matched: runIds.length, kept }
}

/** A payload that the resumed step would refuse is turned away while the run can still get a better one. */
async function checkPayload(signal: StepSignal, { store, catalog }: SignalContext): Promise<void> {
  const { items } = await store.waiting({ signal, limit: RUNS_CONSULTED })
  for (const { record, state } of items.map(readSnapshot)) {
    const runner = catalog.find(record.targetId)
    const isMeant = signal.pauseId === undefined || signal.pauseId === pauseIdOf(state)
    if (runner && isMeant && state.waiting && !state.waiting.join) {
      await acceptInput(runner, state.waiting.resumeStep, signal.payload)
    }
  }
}
