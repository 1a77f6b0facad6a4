import type { EmbeddingModel } from '@greenroom/agent-core'
import { noUsage } from '@greenroom/studio-types'
import { toText } from '../values.ts'
import { check, type ExpectingOptions, expectedOf, measure } from './built-in.ts'
import type { EvalMetric } from './metric.ts'
import { missingNumbers } from './numbers.ts'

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

function wordsOf(text: string): string[] {
  const segments = new Intl.Segmenter('und', { granularity: 'word' }).segment(
    text.normalize('NFKC').toLowerCase(),
  )
  return [...segments].flatMap(({ segment, isWordLike }) => (isWordLike ? segment : []))
}

/** The share of their words that the answer and the expected text have in common (F1). It needs no model. */
export function wordOverlap(options: ExpectingOptions<string> & { threshold: number }): EvalMetric {
  return measure('word_overlap', options, async (context) => {
    const expected = wordsOf(toText(expectedOf(options, context)))
    const actual = wordsOf(context.text)
    const left = new Map<string, number>()
    for (const word of expected) left.set(word, (left.get(word) ?? 0) + 1)
    let shared = 0
    for (const word of actual) {
      const count = left.get(word) ?? 0
      if (count > 0) shared++
      left.set(word, count - 1)
    }
    const total = expected.length + actual.length
    return { score: total ? (2 * shared) / total : 1 }
  })
}

/** Passes if the answer has every number of the expected text, however it is worded. */
export function sameNumbers(options: ExpectingOptions<string> = {}): EvalMetric {
  return check('same_numbers', options, (context) => {
    const missing = missingNumbers(toText(expectedOf(options, context)), context.text)
    return missing.length ? `The answer lacks ${missing.join(', ')}.` : undefined
  })
}
