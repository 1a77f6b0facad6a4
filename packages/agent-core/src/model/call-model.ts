import { setImmediate as nextTick, setTimeout as sleep } from 'node:timers/promises'
import type { LanguageModelV4 } from '@ai-sdk/provider'
import type { CompletionRequest, DeltaEvent } from '@greenroom/studio-types'
import { toCallOptions } from './call-options.ts'
import { fusesCalls } from './chat-calls.ts'
import type { CompletionModel } from './model.ts'
import { type ModelReply, ReplyBuilder } from './reply-builder.ts'
import { type RetryPolicy, retryDelay } from './retry.ts'

export interface ModelCall {
  turn: number
  signal: AbortSignal
  retries: RetryPolicy
  onDelta(delta: DeltaEvent): void
}

/** A model that never waits would otherwise keep the event loop to itself. */
const PARTS_PER_TICK = 512

/** One model call with its retries. Once anything has been streamed, a failure is final. */
export async function callModel(
  model: CompletionModel,
  request: CompletionRequest,
  call: ModelCall,
): Promise<ModelReply> {
  const { turn, signal, retries, onDelta } = call
  const startedAt = performance.now()
  let firstDeltaMs: number | undefined

  for (let attempt = 1; ; attempt++) {
    try {
      const { stream } = await openStream(model, request, signal)
      const reader = stream.getReader()
      const builder = new ReplyBuilder(turn)
      try {
        for (let count = 1; ; count++) {
          const { done, value } = await reader.read()
          signal.throwIfAborted()
          if (done) break
          const delta = builder.add(value)
          if (delta) {
            firstDeltaMs ??= Math.round(performance.now() - startedAt)
            onDelta(delta)
          }
          if (count % PARTS_PER_TICK === 0) await nextTick()
        }
      } catch (error) {
        reader.cancel(error).catch(() => undefined)
        throw error
      }
      return Object.assign(builder.build(), { firstDeltaMs, attempts: attempt > 1 ? attempt : undefined })
    } catch (error) {
      const delayMs = firstDeltaMs === undefined ? retryDelay(error, attempt, retries) : undefined
      if (delayMs === undefined) throw error
      await sleep(delayMs, undefined, { signal })
    }
  }
}

/** The provider's copy of the history is made here, so that it is not held while the answer streams. */
function openStream(
  model: CompletionModel,
  request: CompletionRequest,
  signal: AbortSignal,
): ReturnType<LanguageModelV4['doStream']> {
  const options = toCallOptions(request, model.specificationVersion)
  options.abortSignal = signal
  if (options.tools && fusesCalls(model)) options.includeRawChunks = true
  return (model as LanguageModelV4).doStream(options)
}
