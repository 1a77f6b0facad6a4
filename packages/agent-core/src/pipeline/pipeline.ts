import { setMaxListeners } from 'node:events'
import type { JsonObject, PipelineGraph, PipelineGraphEdge, PipelineGraphNode } from '@greenroom/studio-types'
import { type PauseHandlers, resolveWith } from '../agent/pause-handlers.ts'
import { positiveInteger } from '../check-number.ts'
import { forEachLimited } from '../concurrency.ts'
import type { CompiledSchema } from '../schema.ts'
import { unstoredScope } from './nested-runs.ts'
import type { PipelineObserver } from './pipeline-run.ts'
import { runPipeline } from './run-pipeline.ts'
import { allStages, nodesOf, type Stage, type StageOptions } from './stage.ts'

/** `approvals` and `questions` answer for the agents of any stage. */
export interface PipelineCallOptions extends PauseHandlers {
  signal?: AbortSignal
  observer?: PipelineObserver
  /** Steps get it in their context, and the tools of agent stages as `context`. */
  metadata?: JsonObject
}

export interface PipelineBatchOptions extends PipelineCallOptions {
  /** How many inputs run at a time. Defaults to 1. */
  concurrency?: number
}

const marker = Symbol.for('greenroom.pipeline')

export function isPipeline(value: unknown): value is Pipeline {
  return typeof value === 'object' && value !== null && marker in value
}

/** Made by `PipelineBuilder`. */
export class Pipeline<Input = unknown, Output = unknown> {
  readonly id: string
  readonly name: string | undefined
  readonly description: string | undefined
  readonly metadata: JsonObject | undefined
  readonly input: CompiledSchema
  readonly stages: readonly Stage[]
  /** Branches count as stages. Only the total counts the stages of nested pipelines. */
  readonly size: { stageCount: number; edgeCount: number; totalStageCount: number }

  constructor(options: StageOptions & { id: string }, input: CompiledSchema, stages: readonly Stage[]) {
    this.id = options.id
    this.name = options.name
    this.description = options.description
    this.metadata = options.metadata
    this.input = input
    this.stages = stages
    const { nodes, edges } = this.graph()
    this.size = {
      stageCount: nodes.length - 2,
      edgeCount: edges.length,
      totalStageCount: [...allStages(stages)].length,
    }
    Object.defineProperty(this, marker, { value: true })
  }

  /** Runs with no Studio, on values of any kind. Rejects with what the failing stage threw. */
  run(input: Input, options: PipelineCallOptions = {}): Promise<Output> {
    const { signal = new AbortController().signal, observer, metadata } = options
    const scope = unstoredScope((pause) => resolveWith(options, pause))
    return runPipeline(this, scope, {
      signal,
      observer,
      values: 'unstored',
      start: { input, options: { metadata } },
    })
  }

  /** Gives the outputs in the order of the inputs. The first failure aborts the runs under way. */
  async batch(
    inputs: Iterable<Input>,
    { concurrency = 1, ...options }: PipelineBatchOptions = {},
  ): Promise<Output[]> {
    const failure = new AbortController()
    const signal = AbortSignal.any([failure.signal, ...(options.signal ? [options.signal] : [])])
    setMaxListeners(0, signal)
    const outputs: Output[] = []
    await forEachLimited(
      [...inputs].entries(),
      positiveInteger(concurrency, 'concurrency'),
      async ([index, input]) => {
        try {
          outputs[index] = await this.run(input, { ...options, signal })
        } catch (error) {
          failure.abort(error)
          throw signal.reason
        }
      },
    )
    return outputs
  }

  graph(): PipelineGraph {
    const nodes: PipelineGraphNode[] = [{ id: 'input', kind: 'input', label: 'Input' }]
    const edges: PipelineGraphEdge[] = []
    let ends = ['input']
    const follow = (next: PipelineGraphNode[]): void => {
      for (const { id: target, branchKey: label } of next) {
        for (const source of ends) edges.push({ id: `edge_${edges.length + 1}`, source, target, label })
      }
      nodes.push(...next.map((node) => ({ ...node })))
      ends = next.map(({ id }) => id)
    }
    for (const stage of this.stages) {
      follow([stage.node])
      if ('branches' in stage) follow(nodesOf(stage).slice(1))
    }
    follow([{ id: 'output', kind: 'output', label: 'Output' }])
    const { id, name, description, metadata } = this
    return { id, name, description, metadata, nodes, edges }
  }
}
