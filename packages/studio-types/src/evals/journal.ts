import type { Projection } from '../journal/run-view.ts'
import type { RunRecord } from '../runs/store.ts'

export type EvalFact = never

export const evalProjection: ((run: RunRecord) => Projection) | undefined = undefined
