import type { JsonObject, PipelineGraphNode } from '@greenroom/studio-types'
import type { Agent } from '../agent/agent.ts'
import type { Extractor } from './extractor.ts'
import type { Pipeline } from './pipeline.ts'

export interface StageOptions {
  /** Defaults to the kind and a number, such as `step_2`. */
  id?: string
  name?: string
  description?: string
  metadata?: JsonObject
}

export interface StageContext {
  /** Aborts when the run is cancelled or a sibling branch fails. */
  signal: AbortSignal
  runId: string
  /** With `runId`, a key that is the same each time this stage is tried. */
  path: string
  /** Counts from 1, and rises when a failed or interrupted run is continued. */
  attempt: number
  /** The `metadata` of the run. */
  metadata?: JsonObject
}

export type StepFunction<Input, Output> = (
  input: Input,
  context: StageContext,
) => Output | PromiseLike<Output>

/** A pipeline, a function, or anything else with a `run` method. */
export type PipelineOp<Input, Output> = StepFunction<Input, Output> | { run: StepFunction<Input, Output> }

export type StageWork =
  | { call: StepFunction<unknown, unknown> }
  | { pipeline: Pipeline }
  | { branches: Record<string, Stage> }
  | { agent: Agent }
  | { extractor: Extractor }

export type Stage = StageWork & {
  node: PipelineGraphNode
  /** Its id and label come only from its place, so they do not tell it from a stage that takes that place. */
  anonymous: boolean
}

export interface PlacedStage {
  stage: Stage
  path: string
  /** The path of the stage that it follows. */
  after?: string
  /** The nested pipeline or parallel stage that it runs inside. */
  parent?: PlacedStage
}

/** Every stage, those of branches and nested pipelines included. */
export function* allStages(
  stages: readonly Stage[],
  prefix = '',
  parent?: PlacedStage,
): Generator<PlacedStage> {
  let after: string | undefined
  for (const stage of stages) {
    const path = `${prefix}/${stage.node.id}`
    const placed = { stage, path, after, parent }
    yield placed
    if ('pipeline' in stage) yield* allStages(stage.pipeline.stages, path, placed)
    if ('branches' in stage)
      for (const branch of Object.values(stage.branches)) yield* allStages([branch], prefix, placed)
    after = path
  }
}

/** A stage's own node, and those of its branches. */
export function nodesOf(stage: Stage): PipelineGraphNode[] {
  return 'branches' in stage
    ? [stage.node, ...Object.values(stage.branches).map(({ node }) => node)]
    : [stage.node]
}
