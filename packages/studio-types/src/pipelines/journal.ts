import type { Projection } from '../journal/run-view.ts'
import type { RunRecord } from '../runs/store.ts'

export type PipelineFact = never

export const pipelineProjection: ((run: RunRecord) => Projection) | undefined = undefined
