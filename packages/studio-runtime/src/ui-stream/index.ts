import type { uiStreamRoutes } from '@greenroom/studio-types'
import type { Feature, RuntimeContext } from '../feature.ts'

export function createUiStreamFeature(_context: RuntimeContext): Feature<typeof uiStreamRoutes> {
  return { api: {} }
}
