import type { StudioTrace } from '@greenroom/studio-types'
import { api } from '../api.ts'
import { loadRunInput } from '../runs/run-input.ts'
import { ROOT_ID } from './span-tree.ts'

export async function loadPayloads(
  { id: traceId, runId }: Pick<StudioTrace, 'id' | 'runId'>,
  observationId: string,
  signal: AbortSignal,
): Promise<{ input?: unknown; output?: unknown }> {
  if (observationId !== ROOT_ID) return api.getObservation({ traceId, observationId }, { signal })
  const [input, { output }] = await Promise.all([
    loadRunInput(runId, signal),
    api.getRun({ runId }, { signal }),
  ])
  return { input, output }
}
