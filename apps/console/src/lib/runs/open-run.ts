import type { StudioRun } from '@greenroom/studio-types'
import { api } from '../api.ts'
import { Resource } from '../data/resource.svelte.ts'

/** One run, live until nothing more can happen to it. Call it while a component initialises. */
export function openRun(runId: () => string): Resource<StudioRun> {
  return new Resource((signal) => api.getRun({ runId: runId() }, { signal }), {
    live: (run) => run.status !== 'completed' && run.status !== 'cancelled',
  })
}
