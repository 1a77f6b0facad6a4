import type { Page, PageQuery } from '../stores.ts'
import type { StudioPipelineLogEntry } from './logs.ts'
import type { StudioPipelineRunRecord } from './run.ts'

export type StudioPipelineRunSaveInput = StudioPipelineRunRecord

export interface StudioPipelineRunListOptions {
  pipelineId: string
  limit: number
}

export interface StudioPipelineRunGetOptions {
  pipelineId: string
  runId: string
}

type Awaitable<Value> = Value | Promise<Value>

/** The history of pipeline runs. A run is saved before it starts, and again whenever its status changes. */
export interface StudioPipelineRunStore {
  savePipelineRun(input: StudioPipelineRunSaveInput): Awaitable<StudioPipelineRunRecord>
  getPipelineRun(options: StudioPipelineRunGetOptions): Awaitable<StudioPipelineRunRecord | undefined>
  /** Newest first. */
  listPipelineRuns(options: StudioPipelineRunListOptions): Awaitable<StudioPipelineRunRecord[]>
}

/** The bundled history. It is a view of the journal, so Studio never needs to save to it. */
export interface JournalPipelineRunStore extends StudioPipelineRunStore {
  /** With `preview`, inputs and outputs are cut to a line of text, and no journal is read. */
  pagePipelineRuns(
    query: PageQuery & { pipelineId: string; preview?: boolean },
  ): Promise<Page<StudioPipelineRunRecord>>
}

export type StudioPipelineLogAppendInput = Omit<StudioPipelineLogEntry, 'id' | 'sequence' | 'timestamp'>

export interface StudioPipelineLogListOptions {
  pipelineId: string
  limit: number
  after?: number
}

export interface PipelineLogStore {
  /** Adds a line of your own among those that runs write. */
  appendPipelineLog(input: StudioPipelineLogAppendInput): Promise<StudioPipelineLogEntry>
  /** Oldest first. A line never appears before one with a lower sequence. */
  listPipelineLogs(options: StudioPipelineLogListOptions): Promise<StudioPipelineLogEntry[]>
}

export interface PipelineStores {
  readonly pipelineRuns: JournalPipelineRunStore
  readonly pipelineLogs: PipelineLogStore
}
