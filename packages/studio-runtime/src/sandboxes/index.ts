import { type sandboxRoutes, sandboxRoutes as table, unsupported } from '@greenroom/studio-types'
import type { Api, Feature, RuntimeContext } from '../feature.ts'

export function createSandboxFeature(_context: RuntimeContext): Feature<typeof sandboxRoutes> {
  const refuse = () => Promise.reject(unsupported('sandboxes', 'Sandboxes are not available.'))
  return {
    api: Object.fromEntries(Object.keys(table).map((name) => [name, refuse])) as unknown as Api<typeof table>,
  }
}
