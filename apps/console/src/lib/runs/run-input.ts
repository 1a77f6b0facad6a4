import type { JsonValue, Message } from '@greenroom/studio-types'
import { api } from '../api.ts'

/** A run's whole prompt or input, which only the first event of its journal holds. */
export async function loadRunInput(
  runId: string,
  signal: AbortSignal,
): Promise<Message | JsonValue | undefined> {
  for await (const event of await api.followRun({ runId }, { signal })) {
    if (event.type === 'run_start') return event.message ?? event.input
  }
}
