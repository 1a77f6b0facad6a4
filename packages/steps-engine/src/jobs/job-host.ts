import { randomUUID } from 'node:crypto'
import { acceptInput, type JobHost } from '@greenroom/agent-steps'
import type { AgentHost, RunStore, StepEngine } from '@greenroom/studio-types'
import type { Catalog } from '../catalog.ts'
import { jobResultOf, resultSignalOf } from '../run/move.ts'
import type { Snapshot } from '../run/snapshot.ts'
import type { NewRun } from '../start.ts'
import { resolveJob } from './resolve-job.ts'

export interface JobHostContext {
  engine: Pick<StepEngine, 'get' | 'wait' | 'signal' | 'cancel'>
  runs: RunStore
  catalog: Catalog
  agentHost?: AgentHost
  create(run: NewRun): Promise<Snapshot>
}

/** Serves `ctx.studio`. A job is a child run whose last commit also sends its result signal. */
export function createJobHost({ engine, runs, catalog, agentHost, create }: JobHostContext): JobHost {
  return {
    async launch(job) {
      const { target, input } = resolveJob(job, catalog, agentHost)
      const runner = catalog.require(target)
      const { key, parentRunId: parentId, resultSignal, organizationId, tenantId } = job
      const accepted = await acceptInput(runner, runner.manifest.entry, input)
      const run = await create({
        manifest: runner.manifest,
        origin: { input: accepted, resultSignal, organizationId, tenantId },
        parentId,
        name: job.name,
        title: job.input,
        key: key === undefined ? undefined : ['job', job.name, key],
      })

      if (parentId === undefined) return run.record.id

      // A cancel that came while the job was being stored did not see it.
      if ((await runs.get(parentId))?.status === 'cancelled') await engine.cancel(run.record.id)
      // An earlier attempt launched it and may have used up its result, on which this one will now pause.
      const result = resultSignalOf(run)
      if (result) await engine.signal({ ...result, id: randomUUID() })
      return run.record.id
    },
    status: async (runId) => (await engine.get(runId)).status,
    async wait(runId, options) {
      const result = jobResultOf(await engine.wait(runId, { ...options, until: 'ended' }), runId)
      if (!result) throw new Error(`Job ${runId} had not ended after ${options.timeoutMs} ms`)
      return result
    },
    signal: (signal) => engine.signal(signal),
  }
}
