import type { ModelInfo } from '@greenroom/studio-types'

/** An AI SDK `LanguageModel` of specification v3 or v4, as any provider package makes it. */
export interface CompletionModel {
  readonly specificationVersion: 'v3' | 'v4'
  readonly provider: string
  readonly modelId: string
  doStream(options: never): PromiseLike<{ stream: unknown }>
}

/** Every model streams. */
export type StreamingCompletionModel = CompletionModel

/** All that is ever shown of a model: the object itself can hold a key. */
export function modelInfo({ provider, modelId }: CompletionModel): ModelInfo {
  return { provider, modelId }
}

export function assertModel(model: CompletionModel): void {
  const version: unknown = model?.specificationVersion
  if (version !== 'v3' && version !== 'v4') {
    throw new TypeError(
      `A model must be an AI SDK language model of specification v3 or v4, such as openai('gpt-5'), but this one has ${String(version)}.`,
    )
  }
}
