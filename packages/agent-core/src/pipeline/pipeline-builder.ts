import type { PipelineGraphNode, PipelineNodeKind } from '@greenroom/studio-types'
import { type Agent, isAgent } from '../agent/agent.ts'
import type { Extractor } from './extractor.ts'
import { compileInput, type InputOf, type InputSchema, type ParsedOf } from './input-schema.ts'
import { isPipeline, Pipeline } from './pipeline.ts'
import {
  nodesOf,
  type PipelineOp,
  type Stage,
  type StageOptions,
  type StageWork,
  type StepFunction,
} from './stage.ts'

export type PipelineOptions = StageOptions

type OutputOf<Op> = Op extends PipelineOp<never, infer Output> ? Awaited<Output> : never

/** `Value` is what the last stage gives. Each stage method returns a new builder, so a start can be shared. */
export class PipelineBuilder<const S extends InputSchema, Value = ParsedOf<S>> {
  readonly #schema: S
  readonly #options: PipelineOptions
  #stages: readonly Stage[] = []

  /** The id defaults to `pipeline`. */
  constructor(schema: S, options: PipelineOptions = {}) {
    if (options.id?.trim() === '') throw new TypeError('The id of a pipeline must not be blank.')
    this.#schema = schema
    this.#options = options
  }

  step<Next>(call: StepFunction<Value, Next>, options?: StageOptions): PipelineBuilder<S, Awaited<Next>> {
    if (typeof call !== 'function') throw new TypeError('step() needs a function.')
    return this.#add((name) => ({ ...name('step', options, { label: call.name }), ...workOf(call) }))
  }

  use<Next>(op: PipelineOp<Value, Next>, options?: StageOptions): PipelineBuilder<S, Awaited<Next>> {
    return this.#add((name) => ({ ...name('pipeline', options, describeOp(op)), ...workOf(op) }))
  }

  /** Gives each branch the same input, and yields their results by key. The first failure aborts the rest. */
  parallel<Ops extends Record<string, PipelineOp<Value, unknown>>>(
    ops: Ops,
    options?: StageOptions,
  ): PipelineBuilder<S, { [Key in keyof Ops]: OutputOf<Ops[Key]> }> {
    if (Object.keys(ops).length === 0) throw new TypeError('parallel() needs at least one branch.')
    return this.#add((name) => {
      const own = name('parallel', options)
      const branches = Object.entries(ops).map(([key, op]) => [
        key,
        { ...name('branch', {}, { ...describeOp(op), label: key, branchKey: key }), ...workOf(op) },
      ])
      return { ...own, branches: Object.fromEntries(branches) }
    })
  }

  /** Sends the value to the agent, as JSON unless it is text, and yields the reply. */
  prompt(agent: Agent, options?: StageOptions): PipelineBuilder<S, string> {
    if (!isAgent(agent)) throw new TypeError('prompt() needs an agent. Did you call .build()?')
    const { id: agentId, name: agentName, description } = agent.config
    const defaults = { label: agentName ?? agentId, description, agentId, agentName }
    return this.#add((name) => ({ ...name('agent', options, defaults), agent }))
  }

  /** Sends the value as `prompt` does, and yields data that fits the extractor's schema. */
  extract<Data>(extractor: Extractor<Data>, options?: StageOptions): PipelineBuilder<S, Data> {
    if (!isAgent(extractor?.agent))
      throw new TypeError('extract() needs an extractor. Did you call .build()?')
    return this.#add((name) => ({ ...name('extractor', options), extractor }))
  }

  build(): Pipeline<InputOf<S>, Value> {
    const input = compileInput(this.#schema)
    return new Pipeline({ ...this.#options, id: this.#options.id ?? 'pipeline' }, input, this.#stages)
  }

  #add<Next>(create: (name: Namer) => Stage): PipelineBuilder<S, Next> {
    const next = new PipelineBuilder<S, Next>(this.#schema, this.#options)
    next.#stages = [...this.#stages, create(namer(this.#stages))]
    return next
  }
}

type Namer = (
  kind: PipelineNodeKind,
  options?: StageOptions,
  defaults?: Partial<PipelineGraphNode>,
) => Pick<Stage, 'node' | 'anonymous'>

/** Gives nodes ids that no earlier stage has. */
function namer(earlier: readonly Stage[]): Namer {
  const taken = new Set(earlier.flatMap(nodesOf).map(({ id }) => id))
  const isFree = (id: string): boolean => !taken.has(id) && id !== 'input' && id !== 'output'
  return (kind, options = {}, defaults = {}) => {
    const number = taken.size + 1
    const wanted = options.id?.toLowerCase().replace(/[^a-z0-9_-]/g, '_') || `${kind}_${number}`
    let id = wanted
    for (let suffix = 2; !isFree(id); suffix++) id = `${wanted}_${suffix}`
    taken.add(id)
    const given = options.name || options.id || defaults.label
    const label = given || `${kind.charAt(0).toUpperCase()}${kind.slice(1)} ${number}`
    const { description = defaults.description, metadata } = options
    return { node: { ...defaults, id, kind, label, description, metadata }, anonymous: !given }
  }
}

function describeOp(op: unknown): Partial<PipelineGraphNode> {
  if (!isPipeline(op)) return {}
  return { label: op.name ?? op.id, description: op.description, pipelineId: op.id, graph: op.graph() }
}

function workOf<Input>(op: PipelineOp<Input, unknown>): StageWork {
  if (isPipeline(op)) return { pipeline: op }
  const call = typeof op === 'function' ? op : op?.run?.bind(op)
  if (!call)
    throw new TypeError(
      'A stage must be a pipeline, a function or an object with a run method. Did you call .build()?',
    )
  return { call: call as StepFunction<unknown, unknown> }
}
