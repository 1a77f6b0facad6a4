import type {
  JournalEvent,
  JournalPipelineRunStore,
  RunFact,
  RunRecord,
  RunStatus,
  RunStore,
  StudioPipelineRunRecord,
  StudioPipelineRunSaveInput,
} from '@greenroom/studio-types'
import { advanceRun, openRun, StudioError, toErrorInfo } from '@greenroom/studio-types/views'

/** How long a run that was saved as running may stay so before it counts as interrupted. */
const SAVED_LEASE_MS = 24 * 60 * 60 * 1000
const ENDED: RunStatus[] = ['completed', 'failed', 'cancelled', 'interrupted']

/** The history of pipelines, read from the journal. */
export function createPipelineRunStore(runs: RunStore): JournalPipelineRunStore {
  async function withValues(run: RunRecord): Promise<StudioPipelineRunRecord> {
    const [[start], [end]] = await Promise.all([
      runs.events(run.id, { limit: 1 }),
      run.status === 'completed' ? runs.events(run.id, { after: run.lastSeq - 1, limit: 1 }) : [],
    ])
    return {
      ...toRecord(run),
      input: (start?.type === 'run_start' ? start.input : undefined) ?? null,
      output: end?.type === 'run_end' ? end.output : undefined,
    }
  }

  const store: JournalPipelineRunStore = {
    async getPipelineRun({ pipelineId, runId }) {
      const run = await runs.get(runId)
      return run?.kind === 'pipeline' && run.targetId === pipelineId && !run.rootId
        ? withValues(run)
        : undefined
    },

    async pagePipelineRuns({ pipelineId, preview, limit, cursor }) {
      const { items, nextCursor } = await runs.list({ kind: 'pipeline', targetId: pipelineId, limit, cursor })
      return { items: preview ? items.map(toRecord) : await Promise.all(items.map(withValues)), nextCursor }
    },

    listPipelineRuns: async (options) => (await store.pagePipelineRuns(options)).items,
    savePipelineRun: async (input) => withValues(await journalRun(runs, input)),
  }
  return store
}

function toRecord({
  id,
  targetId,
  status,
  title = '',
  preview,
  error,
  metadata,
  startedAt,
  endedAt,
}: RunRecord): StudioPipelineRunRecord {
  const isStopped = status === 'cancelled' || status === 'interrupted'
  return {
    runId: id,
    pipelineId: targetId,
    status: status === 'completed' ? 'success' : ENDED.includes(status) ? 'error' : 'running',
    runStatus: status,
    input: title,
    output: preview,
    error:
      error ??
      (isStopped ? { name: 'RunStopped', code: status, message: `The run was ${status}.` } : undefined),
    metadata,
    startedAt: new Date(startedAt).toISOString(),
    ...(endedAt !== undefined && {
      endedAt: new Date(endedAt).toISOString(),
      durationMs: endedAt - startedAt,
    }),
  }
}

/** Writes a run that happened elsewhere as a journal with no stages, or adds its end to one. */
async function journalRun(runs: RunStore, saved: StudioPipelineRunSaveInput): Promise<RunRecord> {
  const { runId, pipelineId: targetId, status, input, output, error, metadata } = saved
  const lease = { owner: 'saved', until: Date.now() + SAVED_LEASE_MS }
  const known = await runs.get(runId)
  if (known && (known.kind !== 'pipeline' || known.targetId !== targetId))
    throw new StudioError(
      'conflict',
      `The run ${runId} is not a run of the pipeline ${JSON.stringify(targetId)}.`,
    )
  const claimed = known && (await runs.claim({ runId, from: ['running', ...ENDED], lease }))
  if (known && !claimed) throw new StudioError('conflict', `The run ${runId} waits for a person.`)

  const stamp = { runId, seq: 1, at: Date.parse(saved.startedAt) }
  const start = {
    type: 'run_start',
    kind: 'pipeline',
    targetId,
    input,
    options: { metadata },
    ...stamp,
  } as const
  const run = claimed?.run ?? openRun(start)
  const events: JournalEvent[] = claimed ? [] : [start]
  const add = (fact: RunFact, at: number): void => {
    const event = { ...fact, runId, at, seq: run.lastSeq + 1 }
    advanceRun(run, event)
    events.push(event)
  }
  if (known && known.status !== 'running') add({ type: 'run_resume' }, Date.now())
  if (status !== 'running') {
    const at = saved.endedAt ? Date.parse(saved.endedAt) : run.startedAt + (saved.durationMs ?? 0)
    if (status === 'success') add({ type: 'run_end', status: 'completed', output }, at)
    else add({ type: 'run_end', status: 'failed', error: toErrorInfo(error ?? 'The run failed.') }, at)
  }
  run.metadata = metadata
  await runs.write({ run, events, fence: claimed?.fence ?? 0, create: claimed ? undefined : { lease } })
  return run
}
