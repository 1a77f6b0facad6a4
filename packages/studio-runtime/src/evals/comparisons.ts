import { compareRows } from '@greenroom/agent-evals'
import type { EvalComparison, EvalRow, EvalStore } from '@greenroom/studio-types'
import { allItems } from './pages.ts'

const KEEP_MS = 60_000

/** Compares runs. That reads every row of both, so the latest comparison is kept for its further pages. */
export class Comparisons {
  readonly #store: EvalStore
  #latest: { key: string; comparison: EvalComparison } | undefined
  #expiry: NodeJS.Timeout | undefined

  constructor(store: EvalStore) {
    this.#store = store
  }

  async get(baselineId: string, runId: string): Promise<EvalComparison> {
    // A stored row never changes, so the number of them tells whether a run has.
    const ids = [baselineId, runId]
    const summaries = await this.#store.summaries(ids)
    const key = JSON.stringify(ids.map((id) => [id, summaries.get(id)?.cases.total]))
    const comparison =
      this.#latest?.key === key
        ? this.#latest.comparison
        : compareRows(...(await Promise.all([this.#rows(baselineId), this.#rows(runId)])))
    this.#latest = { key, comparison }
    clearTimeout(this.#expiry)
    this.#expiry = setTimeout(() => {
      this.#latest = undefined
    }, KEEP_MS).unref()
    return comparison
  }

  #rows(runId: string): Promise<EvalRow[]> {
    return allItems((page) => this.#store.rows(runId, page))
  }
}
