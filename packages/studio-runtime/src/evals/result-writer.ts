import { toRow } from '@greenroom/agent-evals'
import type { EvalCaseResult, EvalStore, EvalSummary, EvalWrite } from '@greenroom/studio-types'

const MAX_QUEUED_RESULTS = 256

/** Stores results behind the run, in batches. The run waits only when it gets far ahead. */
export class ResultWriter {
  readonly #store: EvalStore
  readonly #runId: string
  readonly #onStored: (summary: EvalSummary) => void
  #queued: EvalWrite['cases'] = []
  #lastWrite: Promise<void> = Promise.resolve()
  #failure: { error: unknown } | undefined

  constructor(store: EvalStore, runId: string, onStored: (summary: EvalSummary) => void) {
    this.#store = store
    this.#runId = runId
    this.#onStored = onStored
  }

  /** Throws once a write has failed. */
  add(result: EvalCaseResult, summary: EvalSummary): Promise<void> | undefined {
    const queued = this.#queued.push({ row: toRow(result), result })
    if (queued === 1) {
      this.#lastWrite = this.#lastWrite.then(() => this.#write(structuredClone(summary)))
      this.#lastWrite.catch((error) => {
        this.#failure = { error }
      })
    }
    if (this.#failure) throw this.#failure.error
    return queued >= MAX_QUEUED_RESULTS ? this.#lastWrite : undefined
  }

  flush(): Promise<void> {
    return this.#lastWrite
  }

  async #write(summary: EvalSummary): Promise<void> {
    const cases = this.#queued
    this.#queued = []
    await this.#store.write({ runId: this.#runId, summary, cases })
    this.#onStored(summary)
  }
}
