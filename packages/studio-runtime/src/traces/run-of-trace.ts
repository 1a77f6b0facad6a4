import type { RunRecord, RunStore } from '@greenroom/studio-types'

/** The outermost run of a trace. A trace id is its run's id without the dashes, or what the run's caller chose. */
export async function runOfTrace(runs: RunStore, traceId: string): Promise<RunRecord | undefined> {
  const runId = traceId.replace(/^(\w{8})(\w{4})(\w{4})(\w{4})(\w{12})$/, '$1-$2-$3-$4-$5')
  const run = (await runs.get(runId)) ?? (await runs.getByTraceId(traceId))
  return run?.rootId ? runs.get(run.rootId) : run
}
