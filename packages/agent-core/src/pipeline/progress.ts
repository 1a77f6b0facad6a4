import type { JournalEvent, JournalEventOf } from '@greenroom/studio-types'
import { AgentError } from '../errors.ts'
import type { Pipeline } from './pipeline.ts'
import { allStages, type PlacedStage } from './stage.ts'

export interface StageProgress {
  start: JournalEventOf<'stage_start'>
  end?: JournalEventOf<'stage_end'>
  /** The run has paused, and not ended, since the stage started. */
  isOpen: boolean
}

/** By path, the latest attempt of each stage in a run's own events. */
export function progressOf(events: readonly JournalEvent[]): Map<string, StageProgress> {
  const stages = new Map<string, StageProgress>()
  for (const event of events) {
    if (event.type === 'stage_start') stages.set(event.path, { start: event, isOpen: true })
    if (event.type === 'stage_end') Object.assign(stages.get(event.path) ?? {}, { end: event, isOpen: false })
    if (event.type === 'run_end') for (const stage of stages.values()) stage.isOpen = false
  }
  return stages
}

export class PipelineChangedError extends AgentError {
  constructor(label: string) {
    super(
      'PipelineChangedError',
      'pipeline_changed',
      `The pipeline has changed at or before "${label}" since this run began. Replay it instead.`,
    )
  }
}

/**
 * Throws if work that a run has done could be taken for that of another stage. The code of any stage may
 * change, and so may all that comes after the work, as long as the stages before have names.
 */
export function assertCanContinue(pipeline: Pipeline, events: readonly JournalEvent[]): void {
  const plan = events.find((event) => event.type === 'pipeline_plan')
  const isResized = plan?.totalStageCount !== pipeline.size.totalStageCount
  const stages = new Map([...allStages(pipeline.stages)].map((placed) => [placed.path, placed]))
  const progress = progressOf(events)

  /** A first stage or a branch gets its input from the stage around it, so that must not have moved either. */
  function hasSameSource(placed: PlacedStage | undefined, path: string | undefined): boolean {
    const start = path === undefined ? undefined : progress.get(path)?.start
    if (!placed || !start) return !placed && !start
    return placed.after === start.after && hasSameSource(placed.parent, start.parent)
  }

  for (const [path, { start, end }] of progress) {
    if (end?.status !== 'completed' && start.node.kind !== 'agent') continue
    const placed = stages.get(path)
    const stage = placed?.stage
    const isSame =
      stage?.node.kind === start.node.kind &&
      stage.node.label === start.node.label &&
      hasSameSource(placed, path)
    if (!isSame || (isResized && stage.anonymous)) throw new PipelineChangedError(start.node.label)
  }

  // A completed stage is skipped whole, so a stage that has been added inside it would never run.
  const containers = new Set([...progress.values()].map(({ start }) => start.parent))
  for (const { path, parent } of stages.values()) {
    const isSkipped =
      parent && containers.has(parent.path) && progress.get(parent.path)?.end?.status === 'completed'
    if (isSkipped && !progress.has(path)) throw new PipelineChangedError(parent.stage.node.label)
  }
}
