import type {
  AgentRunStreamEvent,
  StageEndEvent,
  StageStartEvent,
  StudioPipelineLogEntry,
} from '@greenroom/studio-types'

export interface StageRun {
  start: StageStartEvent
  end?: StageEndEvent
  status: string
  /** The run of its agent or extractor. */
  childRunId?: string
}

/** The latest attempt of each stage of a run, by path, in the order in which they first started. */
export class StageLog {
  readonly stages: Map<string, StageRun> = new Map()
  readonly lines: StudioPipelineLogEntry[] = []
  traceId: string | undefined

  apply(event: AgentRunStreamEvent): void {
    if (event.type === 'run_start') this.traceId = event.traceId
    if (event.type === 'pipeline_log') this.lines.push(event.log)
    if (event.type === 'stage_start')
      this.#change(event.path, { start: event, end: undefined, status: 'running' })
    if (event.type === 'stage_end') this.#change(event.path, { end: event, status: event.status })
    if (event.type === 'child_event') this.#change(event.key, { childRunId: event.runId })
    if (event.type === 'error') this.#setUnfinished('cancelled')
    if (event.type === 'run_status') this.#setUnfinished(event.status)
  }

  /** Makes a new object, so that what shows the stage is drawn again. */
  #change(path: string, changes: Partial<StageRun>): void {
    const { start, status = 'running', ...rest } = { ...this.stages.get(path), ...changes }
    if (start) this.stages.set(path, { ...rest, start, status })
  }

  #setUnfinished(status: string): void {
    for (const [path, stage] of this.stages) {
      if (stage.status === 'running' || stage.status === 'paused') this.#change(path, { status })
    }
  }
}
