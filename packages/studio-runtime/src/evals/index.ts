import type { evalRoutes } from '@greenroom/studio-types'
import type { Feature, RuntimeContext } from '../feature.ts'

export type EvalOptions = object

export function createEvalFeature(_context: RuntimeContext): Feature<typeof evalRoutes> {
  return { api: {} }
}
