import { setTimeout as sleep } from 'node:timers/promises'
import { isRecord, toErrorInfo } from '@greenroom/studio-types'
import { AgentError } from '../errors.ts'
import { defaultRetryPolicy, retryDelay } from '../model/retry.ts'
import { EmbeddedIndex } from './embedded-index.ts'
import type { KnowledgeDocument } from './search-index.ts'

/** An AI SDK `EmbeddingModel`, such as `openai.embedding('text-embedding-3-small')`. */
export interface EmbeddingModel {
  readonly maxEmbeddingsPerCall?: number | PromiseLike<number | undefined>
  doEmbed(options: { values: string[]; abortSignal?: AbortSignal }): PromiseLike<{ embeddings: number[][] }>
}

/** Providers limit the tokens of a call as well as its values. */
const MAX_VALUES_PER_CALL = 128
const BAD_INPUT_STATUSES = [400, 413, 422]

/** Ranks by the cosine similarity of embeddings, from -1 to 1. The search is exact. */
export function createVectorIndex(
  model: EmbeddingModel,
  documents: Iterable<KnowledgeDocument> = [],
): EmbeddedIndex {
  if (typeof model?.doEmbed !== 'function')
    throw new TypeError("A vector index needs an AI SDK embedding model, such as openai.embedding('…').")
  const vectors = new Map<string, Float32Array>()
  let dimensions: number | undefined
  let refused: KnowledgeDocument | undefined

  async function embed(values: string[], signal?: AbortSignal): Promise<Float32Array[]> {
    const embeddings = values.length ? await embedWithRetries(model, values, signal) : []
    dimensions ??= embeddings[0]?.length
    if (embeddings.length !== values.length || embeddings.some(({ length }) => length !== dimensions)) {
      const message = `The embedding model did not give ${values.length} vectors of ${dimensions} dimensions.`
      throw new AgentError('EmbeddingError', 'embedding', message)
    }
    return embeddings.map(toUnitVector)
  }

  /** Halves a batch that the model refuses, until a part is taken or one document is left to blame. */
  async function learnSome(batch: KnowledgeDocument[]): Promise<number> {
    // Providers refuse an empty text.
    const worded = batch.filter(({ text }) => text.trim())
    try {
      const embedded = await embed(worded.map(({ text }) => text))
      for (const { id } of batch) vectors.delete(id)
      worded.forEach(({ id }, index) => void vectors.set(id, embedded[index] as Float32Array))
      return batch.length
    } catch (error) {
      if (!mayBeBadInput(error)) throw error
      if (batch.length > 1) return learnSome(batch.slice(0, Math.ceil(batch.length / 2)))
      // A missing key or an unknown model fails any text, and is no document's fault.
      if (batch[0] !== refused) await embed(['a'])
      refused = batch[0]
      const message = `The document ${JSON.stringify(refused?.id)} could not be embedded: ${toErrorInfo(error).message}`
      throw Object.assign(new AgentError('EmbeddingError', 'embedding', message), { cause: error })
    }
  }

  return new EmbeddedIndex(
    {
      kind: 'vector',
      forget: (id) => void vectors.delete(id),
      async learn(offered) {
        const most = Math.min((await model.maxEmbeddingsPerCall) ?? Infinity, MAX_VALUES_PER_CALL)
        return learnSome(offered.slice(0, offered[0] === refused ? 1 : most))
      },
      async score(query, signal) {
        const [wanted] = vectors.size ? await embed([query], signal) : []
        return wanted ? Array.from(vectors, ([id, vector]) => ({ id, score: dot(wanted, vector) })) : []
      },
    },
    documents,
  )
}

/** Not so for an outage or a refused key. A model that runs in this process gives no status. */
function mayBeBadInput(error: unknown): boolean {
  if (error instanceof AgentError || !isRecord(error) || error.isRetryable === true) return false
  return error.statusCode === undefined || BAD_INPUT_STATUSES.includes(Number(error.statusCode))
}

async function embedWithRetries(
  model: EmbeddingModel,
  values: string[],
  signal?: AbortSignal,
): Promise<number[][]> {
  for (let attempt = 1; ; attempt++) {
    try {
      return (await model.doEmbed({ values, abortSignal: signal })).embeddings
    } catch (error) {
      const delayMs = retryDelay(error, attempt, defaultRetryPolicy)
      if (delayMs === undefined) throw error
      await sleep(delayMs, undefined, { signal })
    }
  }
}

function toUnitVector(values: number[]): Float32Array {
  const vector = new Float32Array(values)
  const length = Math.sqrt(dot(vector, vector)) || 1
  return vector.map((value) => value / length)
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0
  for (let index = 0; index < a.length; index++) sum += (a[index] as number) * (b[index] as number)
  return sum
}
