import type { Page, PageQuery } from '../stores.ts'
import type { EvalCaseResult, EvalSummary, EvalVerdict } from './result.ts'
import type { EvalRow } from './row.ts'

export interface EvalWrite {
  runId: string
  /** Of all the run's results, these included. One that counts fewer cases than the stored one is dropped. */
  summary: EvalSummary
  /** A case that already has a result keeps it. */
  cases: { row: EvalRow; result: EvalCaseResult }[]
}

export interface EvalRowQuery extends PageQuery {
  outcome?: EvalVerdict
  /** Text to find in a row's id, input or output, in any letter case. */
  q?: string
}

/** The results of eval runs. Pages are in the order of the suite's cases. */
export interface EvalStore {
  /** Resolves once the write is durable. It commits whole or not at all. */
  write(write: EvalWrite): Promise<void>
  summaries(runIds: string[]): Promise<Map<string, EvalSummary>>
  rows(runId: string, query: EvalRowQuery): Promise<Page<EvalRow>>
  results(runId: string, query: PageQuery): Promise<Page<EvalCaseResult>>
  result(runId: string, index: number): Promise<EvalCaseResult | undefined>
}

export interface EvalStores {
  readonly evals: EvalStore
}
