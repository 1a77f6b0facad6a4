import type { StepRun, StudioStepAgent } from '@greenroom/studio-types'
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'

/** A run, kept up to date, with its agent. A capability's job has none. Call it while a component initialises. */
export function openStepRun(id: () => string): Resource<{ run: StepRun; agent?: StudioStepAgent }> {
  return new Resource(
    async (signal) => {
      const [run, { stepAgents }] = await Promise.all([
        api.getStepRun({ runId: id() }, { signal }),
        api.listStepAgents({}, { signal }),
      ])
      return { run, agent: stepAgents.find(({ name }) => name === run.agent) }
    },
    { live: ({ run }) => run.status !== 'completed' && run.status !== 'cancelled' },
  )
}
