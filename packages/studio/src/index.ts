export type { StudioAuth } from '@greenroom/studio-http'
export type {
  ModelList,
  RuntimeOptions,
  StudioAgent,
  StudioAgentModelPolicy,
  StudioEvalSuite,
  StudioModelConfig,
  StudioModelProvider,
  StudioPipeline,
  StudioRuntime,
  StudioTarget,
} from '@greenroom/studio-runtime'
export type * from '@greenroom/studio-types'
export type { StudioListenOptions, StudioOptions, StudioServeOptions, StudioStartOptions } from './options.ts'
export { Studio } from './studio.ts'
