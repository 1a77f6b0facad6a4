import type { Agent } from '@greenroom/agent-core'
import type { Studio, StudioOptions, StudioTarget } from '@greenroom/studio'
import type { DemoModels } from './model.ts'

export interface DemoContext extends DemoModels {
  /** The support agent, for features that build on it. */
  support: Agent
  stores: NonNullable<StudioOptions['stores']>
  /** Studio's port, or 0 for any. */
  port: number
}

export interface DemoPart {
  targets?: StudioTarget[]
  options?: StudioOptions
  /** Runs before Studio takes its first request. */
  onReady?(studio: Studio): Promise<void>
  close?(): Promise<void>
}

/** The default export of each file in `features/`. */
export type DemoFeature = (context: DemoContext) => DemoPart | Promise<DemoPart>
