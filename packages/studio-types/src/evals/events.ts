import type { Static } from 'typebox'
import { Count } from '../json.ts'
import { streamEvent } from '../runs/events.ts'
import { EvalTotals } from './result.ts'

export const EvalEvent = streamEvent('eval_progress', { caseCount: Count, cases: EvalTotals })
export type EvalEvent = Static<typeof EvalEvent>
