import type { forkRoutes } from '@greenroom/studio-types'
import type { Feature, RuntimeContext } from '../feature.ts'

export function createForkFeature(_context: RuntimeContext): Feature<typeof forkRoutes> {
  return { api: {} }
}
