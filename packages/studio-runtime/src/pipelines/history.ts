import {
  type JournalPipelineRunStore,
  keepsPipelineLog,
  type Page,
  previewOf,
  StudioError,
  type StudioPipelineRunGetOptions,
  type StudioPipelineRunRecord,
  type StudioPipelineRunStore,
  toErrorInfo,
} from '@greenroom/studio-types'
import type { RuntimeContext } from '../feature.ts'

type HistoryQuery = Parameters<JournalPipelineRunStore['pagePipelineRuns']>[0]

/** Where the runs of pipelines are listed, and replayed from. Failures of a store are thrown. */
export interface PipelineHistory {
  get(key: StudioPipelineRunGetOptions): Promise<StudioPipelineRunRecord | undefined>
  page(query: HistoryQuery): Promise<Page<StudioPipelineRunRecord>>
  /** Only a history that is apart from the journal needs these. */
  save?(record: StudioPipelineRunRecord): Promise<unknown>
  /** Resolves once the saves under way have settled. */
  caughtUp?(): Promise<unknown>
}

export function journalHistory(journal: JournalPipelineRunStore): PipelineHistory {
  return { get: async (key) => journal.getPipelineRun(key), page: (query) => journal.pagePipelineRuns(query) }
}

const STATUS_EVENTS = new Set(['run_status', 'error', 'pipeline_final'])

/** A user's own store, which is sent each change of status from the journal, in order. */
export function mirroredHistory(
  store: StudioPipelineRunStore,
  { stores, supervisor }: RuntimeContext,
): PipelineHistory {
  const saving = new Map<string, Promise<unknown>>()
  const save = (record: StudioPipelineRunRecord): Promise<unknown> =>
    surfaced(() => store.savePipelineRun(record))

  supervisor.listeners.add((run, shown) => {
    if (!keepsPipelineLog(run) || !shown.some(({ type }) => STATUS_EVENTS.has(type))) return
    const copy = async (): Promise<unknown> => {
      const record = await stores.pipelineRuns.getPipelineRun({ pipelineId: run.targetId, runId: run.id })
      return record && save(record)
    }
    const saved = (saving.get(run.id) ?? Promise.resolve()).then(copy, copy)
    saving.set(run.id, saved)
    saved
      .catch((error) => supervisor.report(error, run.id))
      .then(() => saving.get(run.id) === saved && saving.delete(run.id))
  })

  /** A crash or a failed save can leave a record behind the journal, which then has the last word. */
  async function current(record: StudioPipelineRunRecord): Promise<StudioPipelineRunRecord> {
    const latest = record.status === 'running' ? await stores.pipelineRuns.getPipelineRun(record) : undefined
    if (latest && latest.status !== 'running') await save(latest)
    return latest ?? record
  }

  const caughtUp = (): Promise<unknown> => Promise.allSettled(saving.values())

  return {
    save,
    caughtUp,
    async get(key) {
      await Promise.allSettled([saving.get(key.runId)])
      const record = await surfaced(() => store.getPipelineRun(key))
      return record && current(record)
    },
    async page({ pipelineId, limit, cursor, preview }) {
      if (cursor !== undefined)
        throw new StudioError('bad_request', 'This pipeline run store has no cursors. Raise limit instead.')
      await caughtUp()
      const records = await Promise.all(
        (await surfaced(() => store.listPipelineRuns({ pipelineId, limit }))).map(current),
      )
      return { items: preview ? records.map(withPreviews) : records }
    },
  }
}

function withPreviews({ input, output, ...record }: StudioPipelineRunRecord): StudioPipelineRunRecord {
  return { ...record, input: previewOf(input), output: output === undefined ? undefined : previewOf(output) }
}

async function surfaced<Value>(call: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await call()
  } catch (error) {
    const info = toErrorInfo(error)
    throw new StudioError('internal_error', `The pipeline run store failed: ${info.message}`, info)
  }
}
