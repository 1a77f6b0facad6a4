import { setMaxListeners } from 'node:events'
import {
  type PipelineGraphNode,
  type RunStarted,
  type StageIdentity,
  toErrorInfo,
  userMessage,
} from '@greenroom/studio-types'
import type { Agent } from '../agent/agent.ts'
import type { AgentRunInput } from '../agent/agent-run.ts'
import { runAgent } from '../agent/run-agent.ts'
import { untilAborted } from '../concurrency.ts'
import { RunPaused, type RunScope } from '../journal/run-scope.ts'
import { traced } from '../telemetry/traced.ts'
import { runExtractor } from './extractor.ts'
import { cancellable, freshChild } from './nested-runs.ts'
import { progressOf, type StageProgress } from './progress.ts'
import type { Stage, StageContext } from './stage.ts'
import { LostValue, needed, promptText, restoreValue, type StoredValue } from './stage-values.ts'

export type PipelineStageEvent = { node: PipelineGraphNode; path: string } & (
  | { type: 'stage_started' }
  | { type: 'stage_completed'; durationMs: number }
  | { type: 'stage_failed'; durationMs: number; error: unknown }
)

/** Hears of every stage, nested ones too. It is not waited for, and its failure does not fail the run. */
export interface PipelineObserver {
  onEvent(event: PipelineStageEvent): unknown
}

export interface PipelineRunSettings extends Pick<AgentRunInput, 'price'> {
  observer?: PipelineObserver
}

/** Where a stage stands. `prefix` is the path of the nested pipeline that it belongs to. */
interface Place {
  signal: AbortSignal
  prefix: string
  parent?: string
  after?: string
}

/** Runs stages and journals each start and end. A stage that the journal shows as completed is skipped. */
export class PipelineRun {
  readonly #scope: RunScope
  readonly #earlier: Map<string, StageProgress>
  readonly #store: (value: unknown) => StoredValue
  readonly #settings: PipelineRunSettings

  constructor(scope: RunScope, store: (value: unknown) => StoredValue, settings: PipelineRunSettings) {
    this.#scope = scope
    this.#earlier = progressOf(scope.events)
    this.#store = store
    this.#settings = settings
  }

  async sequence(
    stages: readonly Stage[],
    input: unknown,
    { signal, prefix, parent }: Place,
  ): Promise<unknown> {
    let value = input
    let after: string | undefined
    for (const stage of stages) {
      value = await this.#stage(stage, value, { signal, prefix, parent, after })
      after = `${prefix}/${stage.node.id}`
    }
    return value
  }

  async #stage(stage: Stage, input: unknown, place: Place): Promise<unknown> {
    const scope = this.#scope
    const { signal, prefix, parent, after } = place
    const path = `${prefix}/${stage.node.id}`
    const earlier = this.#earlier.get(path)
    if (earlier?.end?.status === 'completed') return restoreValue(earlier.end)
    signal.throwIfAborted()

    // A stage that paused goes on as the same attempt. A function cannot pause, so it was cut off.
    const paused = earlier?.isOpen && !('call' in stage) ? earlier.start : undefined
    const attempt = paused?.attempt ?? (earlier?.start.attempt ?? 0) + 1
    const node = identityOf(stage.node)
    if (!paused) {
      scope.record({
        type: 'stage_start',
        path,
        node,
        attempt,
        parent,
        after,
        input: after ? undefined : this.#store(input).output,
      })
      this.#notify({ type: 'stage_started', node: stage.node, path })
    }
    const began = performance.now() - (paused ? Date.now() - paused.at : 0)
    const elapsed = (): number => Math.round((performance.now() - began) * 1000) / 1000

    try {
      const context = { signal, runId: scope.id, path, attempt, metadata: scope.start?.options?.metadata }
      const output = await traced(scope, path, () => this.#work(stage, input, context, prefix))
      const durationMs = elapsed()
      scope.record({ type: 'stage_end', path, node, status: 'completed', durationMs, ...this.#store(output) })
      this.#notify({ type: 'stage_completed', node: stage.node, path, durationMs })
      return output
    } catch (error) {
      if (error instanceof RunPaused || scope.status === 'paused') throw error
      const durationMs = elapsed()
      const how = signal.aborted
        ? { status: 'cancelled' as const }
        : { status: 'failed' as const, error: toErrorInfo(error) }
      scope.record({ type: 'stage_end', path, node, durationMs, ...how })
      this.#notify({ type: 'stage_failed', node: stage.node, path, durationMs, error })
      throw error
    }
  }

  async #work(stage: Stage, input: unknown, context: StageContext, prefix: string): Promise<unknown> {
    const { signal, path } = context
    if ('branches' in stage) return this.#parallel(stage.branches, input, { signal, prefix, parent: path })
    if ('agent' in stage) return this.#prompt(stage.agent, input, context)
    if ('pipeline' in stage) {
      const { pipeline } = stage
      const parsed =
        input instanceof LostValue ? input : await untilAborted(pipeline.input.parse(input), signal)
      return this.sequence(pipeline.stages, parsed, { signal, prefix: path, parent: path })
    }
    if ('extractor' in stage) {
      const nextScope = (): RunScope => freshChild(this.#scope, path)
      const text = promptText(needed(input))
      return (
        await runExtractor(stage.extractor, text, {
          signal,
          nextScope,
          price: this.#settings.price,
          start: this.#childStart(path),
        })
      ).data
    }
    // The end of the stage before and the start of this one share a commit.
    await this.#scope.commit()
    signal.throwIfAborted()
    const { call } = stage
    const output = call(needed(input), context)
    return isThenable(output) ? untilAborted(output, signal) : output
  }

  /** A branch that waits for a person holds up no other. The stage pauses once they have all got that far. */
  async #parallel(branches: Record<string, Stage>, input: unknown, place: Place): Promise<unknown> {
    const siblings = new AbortController()
    const signal = AbortSignal.any([place.signal, siblings.signal])
    setMaxListeners(0, signal)
    let stop: { error: unknown } | undefined
    const run = (branch: Stage): Promise<unknown> =>
      this.#stage(branch, input, { ...place, signal }).catch((error) => {
        if (!stop || stop.error instanceof RunPaused) stop = { error }
        if (!(error instanceof RunPaused))
          siblings.abort(new DOMException('Another branch failed.', 'AbortError'))
      })
    const outputs = await Promise.all(Object.values(branches).map(run))
    if (stop) throw stop.error
    return Object.fromEntries(Object.keys(branches).map((key, index) => [key, needed(outputs[index])]))
  }

  /** An agent that was stopped goes on from its last turn, so that the tools it has called are not called again. */
  async #prompt(agent: Agent, input: unknown, { signal, path }: StageContext): Promise<string> {
    let child = this.#scope.child(path)
    const gaveBadAnswer = child.last('run_end')?.error?.code === 'invalid_value'
    if (gaveBadAnswer) child = freshChild(this.#scope, path)
    const start = child.start
      ? undefined
      : { ...this.#childStart(path), message: userMessage(promptText(needed(input))) }
    const { output } = await cancellable(
      child,
      signal,
      runAgent(agent, child, { signal, start, price: this.#settings.price }),
    )
    return output
  }

  #childStart(key: string): Pick<RunStarted, 'parent' | 'options'> {
    const { metadata, userId } = this.#scope.start?.options ?? {}
    return { parent: { id: this.#scope.id, key }, options: { metadata, userId } }
  }

  #notify(event: PipelineStageEvent): void {
    const { observer } = this.#settings
    if (!observer) return
    const notify = async (): Promise<unknown> => observer.onEvent(event)
    notify().catch(() => undefined)
  }
}

function identityOf({ id, kind, label, agentId, pipelineId, branchKey }: PipelineGraphNode): StageIdentity {
  return { id, kind, label, agentId, pipelineId, branchKey }
}

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof value === 'object' && value !== null && 'then' in value
}
