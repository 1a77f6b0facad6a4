export { createStepEngine, type EmbeddedStepEngine } from './engine.ts'
export type { StepEngineOptions, StepEngineSettings } from './options.ts'
