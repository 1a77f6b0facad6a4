export { createStepEngine } from './embedded/embedded-supervisor.ts'
export type { StandaloneStepEngine } from './engine.ts'
export type { StepEngineOptions, StepEngineSettings } from './options.ts'
