import type { EvalVerdict } from '@greenroom/studio-types'

export interface EvalTables {
  eval_summaries: { run_id: string; done: number; data: string }
  /** `n` is the position of the case in its suite, `brief` its row, and `words` what a search reads. */
  eval_results: {
    run_id: string
    n: number
    outcome: EvalVerdict
    words: string
    brief: string
    data: string
  }
}

export function evalTables(): string {
  return `
    create table eval_summaries (
      run_id text primary key,
      done integer not null,
      data text not null
    );

    create table eval_results (
      run_id text not null,
      n integer not null,
      outcome text not null,
      words text not null,
      brief text not null,
      data text not null,
      primary key (run_id, n)
    );
  `
}
