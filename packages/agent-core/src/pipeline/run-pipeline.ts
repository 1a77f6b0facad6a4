import type { JsonValue, PipelineRunOptions, RunStarted } from '@greenroom/studio-types'
import { untilAborted } from '../concurrency.ts'
import { settleRun } from '../journal/end-run.ts'
import type { RunScope } from '../journal/run-scope.ts'
import type { Pipeline } from './pipeline.ts'
import { PipelineRun, type PipelineRunSettings } from './pipeline-run.ts'
import { assertCanContinue } from './progress.ts'
import { needed, requireJson, type StoredValue, storeValue } from './stage-values.ts'

export interface PipelineRunInput extends PipelineRunSettings {
  signal: AbortSignal
  /** Not needed when the run has started before, unless its input was not JSON. */
  start?: Partial<Pick<RunStarted, 'targetId' | 'name' | 'parent'>> & {
    input: unknown
    /** What the input schema made of `input`, if the caller has already asked it. */
    parsed?: unknown
    options?: PipelineRunOptions
  }
  /**
   * By default values of any kind are journalled, as well as they can be. With `json` the run fails unless
   * its output is JSON. With `unstored` the journal holds no values, and the run cannot be continued.
   */
  values?: 'json' | 'unstored'
}

/**
 * The one way a pipeline runs. Its state is the scope's journal, so the same call starts a run and continues
 * it after a pause, a failure or a crash. Input that fails the schema is thrown before anything is recorded.
 * Throws `RunPaused` to wait for a person.
 */
export async function runPipeline<Output>(
  pipeline: Pipeline<never, Output>,
  scope: RunScope,
  { signal, start, values, ...settings }: PipelineRunInput,
): Promise<Output> {
  const store = values === 'unstored' ? (): StoredValue => ({}) : storeValue
  if (!start && !scope.start) throw new TypeError('A run that has not started needs an input.')
  const given = start ? start.input : structuredClone(scope.start?.input)
  const input = scope.start ? undefined : store(given).output
  const parsed =
    start && 'parsed' in start ? start.parsed : await untilAborted(pipeline.input.parse(given), signal)

  if (scope.start) {
    assertCanContinue(pipeline, scope.events)
    if (scope.status !== 'completed') scope.resume()
  } else {
    const { targetId = pipeline.id, name = pipeline.name, parent, options } = start ?? {}
    scope.open({ kind: 'pipeline', targetId, name, parent, options, input })
    scope.record({ type: 'pipeline_plan', ...pipeline.size })
  }

  const run = new PipelineRun(scope, store, settings)
  const work = async (): Promise<unknown> =>
    needed(await run.sequence(pipeline.stages, parsed, { signal, prefix: '' }))
  const outputOf = (output: unknown): JsonValue | undefined =>
    values === 'json' ? requireJson(output, 'The output of the pipeline') : store(output).output
  return (await settleRun(scope, signal, work, outputOf)) as Output
}
