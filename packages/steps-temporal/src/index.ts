import type { StandaloneStepEngine, StepEngineOptions } from '@greenroom/steps-engine'
import type { TemporalEngineSettings } from './settings.ts'

export type { TemporalEngineSettings }

/** The `stepEngine` option that runs step agents on Temporal. The SDK is loaded when the engine opens. */
export function temporalEngine(
  settings: TemporalEngineSettings = {},
): (context: StepEngineOptions) => Promise<StandaloneStepEngine> {
  return async (context) => {
    const { openEngine } = await import('./open-engine.ts')
    return openEngine({ ...settings, ...context })
  }
}
