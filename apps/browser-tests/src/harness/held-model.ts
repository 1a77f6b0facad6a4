import type { CompletionModel } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'

/** A model that writes `first`, then waits for `release()` to write `rest`. Tests need no timing to be in mid-answer. */
export function heldModel(first: string, rest: string): { model: CompletionModel; release(): void } {
  const scripted = scriptedModel({ text: [first, rest] })
  const { promise: released, resolve: release } = Promise.withResolvers<void>()
  const model: CompletionModel = {
    ...scripted,
    async doStream(call: never) {
      const { stream } = await scripted.doStream(call)
      if (!(stream instanceof ReadableStream)) throw new TypeError('The scripted model gave no stream.')
      const { abortSignal }: { abortSignal?: AbortSignal } = call
      const hold = new TransformStream({
        start: (controller) =>
          abortSignal?.addEventListener('abort', () => controller.error(abortSignal.reason)),
        async transform(part, controller) {
          if (part.delta === rest) await released
          controller.enqueue(part)
        },
      })
      return { stream: stream.pipeThrough(hold) }
    },
  }
  return { model, release }
}
