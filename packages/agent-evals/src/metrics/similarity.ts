import type { EmbeddingModel } from '@greenroom/agent-core'
import { noUsage } from '@greenroom/studio-types'
import { toText } from '../values.ts'
import { type ExpectingOptions, expectedOf, measure } from './built-in.ts'
import type { EvalMetric } from './metric.ts'

/** An AI SDK embedding model, such as `openai.embedding('text-embedding-3-small')`. */
interface CountingModel {
  doEmbed(
    ...call: Parameters<EmbeddingModel['doEmbed']>
  ): PromiseLike<{ embeddings: number[][]; usage?: { tokens: number } }>
}

const dot = (a: number[], b: number[]): number =>
  a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0)

/** The cosine of the embeddings of the answer and the expected text. */
export function semanticSimilarity(
  options: ExpectingOptions<string> & { model: CountingModel; threshold: number },
): EvalMetric {
  return measure('semantic_similarity', options, async (context) => {
    const expected = toText(expectedOf(options, context))
    if (!context.text.trim()) return { score: 0, comment: 'The answer is empty.' }
    const { embeddings, usage } = await options.model.doEmbed({
      values: [context.text, expected],
      abortSignal: context.signal,
    })
    const [a = [], b = []] = embeddings
    const cosine = dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b))
    if (a.length !== b.length || Number.isNaN(cosine))
      throw new Error('The embedding model did not give two comparable vectors.')
    return {
      // Rounded, so that equal texts reach a threshold of 1.
      score: Number(cosine.toFixed(6)),
      usage: usage && { ...noUsage, inputTokens: usage.tokens, totalTokens: usage.tokens },
    }
  })
}
