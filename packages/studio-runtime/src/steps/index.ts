import { type stepRoutes, stepRoutes as table, unsupported } from '@greenroom/studio-types'
import type { Api, Feature, RuntimeContext } from '../feature.ts'

export type StepTarget = never
export type StepOptions = object

export function createStepFeature(_context: RuntimeContext): Feature<typeof stepRoutes> {
  const refuse = () => Promise.reject(unsupported('steps', 'Step agents are not available.'))
  return {
    api: Object.fromEntries(Object.keys(table).map((name) => [name, refuse])) as unknown as Api<typeof table>,
  }
}
