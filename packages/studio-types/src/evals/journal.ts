import type { Projection } from '../journal/run-view.ts'
import type { EvalEvent } from './events.ts'

/** Results have a table of their own, so that a long suite's journal stays short. */
export type EvalFact = Omit<EvalEvent, 'seq'>

export const evalProjection = (): Projection => ({
  project: (event, common) =>
    event.type === 'eval_progress'
      ? [{ type: event.type, caseCount: event.caseCount, cases: event.cases }]
      : common,
})
