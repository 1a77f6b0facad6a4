import type { Projection } from '../journal/run-view.ts'
import type { JsonValue } from '../json.ts'
import type { RunRecord } from '../runs/store.ts'
import type { StageEndEvent } from './events.ts'
import type { StageIdentity } from './graph.ts'
import { LogLine } from './log-line.ts'
import { keepsPipelineLog } from './pipeline-log.ts'

/** Follows a pipeline's `run_start`. */
export interface PipelinePlanned {
  type: 'pipeline_plan'
  stageCount: number
  edgeCount: number
  /** The stages of nested pipelines included. */
  totalStageCount: number
}

export interface StageStarted {
  type: 'stage_start'
  path: string
  node: StageIdentity
  attempt: number
  /** The stage that this one runs inside. */
  parent?: string
  /** The stage whose output is this one's input, which is then not stored again. */
  after?: string
  input?: JsonValue
}

export interface StageEnded extends Omit<StageEndEvent, 'seq' | 'at'> {
  /** An output that JSON cannot hold exactly, such as a Date or a Map, in the format of `devalue`. */
  encoded?: string
  /** Neither form holds the output, so a later process cannot go on from it. */
  lost?: true
}

export type PipelineFact = PipelinePlanned | StageStarted | StageEnded

export function pipelineProjection(run: RunRecord): Projection {
  const outputs = new Map<string, JsonValue | undefined>()
  const project: Projection['project'] = (event, common) => {
    const { at, runId } = event
    switch (event.type) {
      case 'stage_start': {
        const { type, path, node, attempt, after } = event
        return [{ type, at, path, node, attempt, input: after ? outputs.get(after) : event.input }]
      }
      case 'stage_end': {
        const { type, path, node, status, durationMs, output, notJson, error } = event
        outputs.set(path, output)
        return [{ type, at, path, node, status, durationMs, output, notJson, error }]
      }
      case 'pipeline_plan':
        return keepsPipelineLog(run)
          ? []
          : [{ type: 'run_status', runId, status: 'running', usage: run.usage }]
      case 'run_end':
        if (event.status !== 'completed') return common
        return [{ type: 'pipeline_final', runId, pipelineId: run.targetId, output: event.output ?? null }]
      default:
        return common
    }
  }
  if (!keepsPipelineLog(run)) return { project }
  return {
    project(event, common, replay) {
      const shown = project(event, common, replay)
      // That a run was received is logged, but its stream says so with `run_start`.
      if (event.type === 'run_start') return shown
      return [new LogLine(event, run), ...shown]
    },
  }
}
