import { api } from '../api.ts'
import { Resource } from '../data/resource.svelte.ts'
import { modelOption } from '../playground/model-option.ts'
import { useStudio } from '../studio.ts'

/** The models that an agent may use, for a `Select`. Call it while a component initialises. */
export function modelOptions(
  agentId: () => string | undefined,
): Resource<{ value: string; label: string }[]> {
  const studio = useStudio()
  const id = $derived(agentId())
  return new Resource(async (signal) => {
    if (!id || !studio.config.models) return []
    const { models } = await api.listAgentModels({ agentId: id }, { signal })
    return models.map(modelOption)
  })
}
