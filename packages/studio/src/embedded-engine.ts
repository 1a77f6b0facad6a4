import type { StudioOptions } from './options.ts'

/** The runtime asks for an engine only when a target is a step agent, so other studios never load it. */
export function embeddedEngine({ steps }: StudioOptions): StudioOptions['stepEngine'] {
  return async (context) => {
    const { createStepEngine } = await import('@greenroom/steps-engine')
    return createStepEngine({ ...steps, ...context })
  }
}
