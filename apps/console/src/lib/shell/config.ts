import type { StudioConfig } from '@greenroom/studio-types'
import { api } from '../api.ts'
import { Resource } from '../data/resource.svelte.ts'

/** Agents and sandboxes can be added while the server runs, and it sends no word of that. */
const POLL_MS = 15_000

/** The server's config. An answer that is the same keeps the old object, so that no page loads again. */
export function openConfig(): Resource<StudioConfig> {
  const config: Resource<StudioConfig> = new Resource(
    async (signal) => {
      const fresh = await api.getConfig({}, { signal })
      return config.value && JSON.stringify(config.value) === JSON.stringify(fresh) ? config.value : fresh
    },
    { every: POLL_MS },
  )
  return config
}
