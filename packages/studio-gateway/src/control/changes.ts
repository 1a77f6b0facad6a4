import type { AgentRef, ControlReader, ControlWriter } from '@greenroom/studio-types'
import type { ControlContext } from './context.ts'

const REVISION = { org: '', name: 'agents' }

export async function readRevision(store: ControlReader): Promise<number> {
  return (await store.record('revision', REVISION))?.version ?? 0
}

/** Commits a change to an agent or its settings, then has the gateways take it up. */
export async function changeAgent<Result>(
  { runtime, onChange }: ControlContext,
  agent: AgentRef,
  job: (tx: ControlWriter) => Promise<Result>,
): Promise<Result> {
  const result = await runtime.stores.control.change(async (tx) => {
    const changed = await job(tx)
    await tx.put('revision', REVISION, null)
    return changed
  })
  await onChange(agent)
  return result
}
