import type { Static } from 'typebox'
import * as Type from 'typebox'
import { StudioEvalSuiteConfig } from '../evals/config.ts'
import { OptionalObject, OptionalString, oneOf, recordOf } from '../json.ts'
import { StudioModelsConfig } from '../models/config.ts'
import { StudioPipelineConfig } from '../pipelines/config.ts'

export const StudioCapability = oneOf(
  'agents',
  'approvals',
  'evals',
  'gateway',
  'knowledge',
  'memory',
  'mcps',
  'observability',
  'pipelines',
  'sandboxes',
  'sessions',
  'status',
  'steps',
  'tools',
  'traces',
)
export type StudioCapability = Static<typeof StudioCapability>

export const StudioCapabilityConfig = Type.Object({ enabled: Type.Boolean(), reason: OptionalString })
export type StudioCapabilityConfig = Static<typeof StudioCapabilityConfig>

export type StudioCapabilities = Partial<Record<StudioCapability, StudioCapabilityConfig>>
export const StudioCapabilities = Type.Unsafe<StudioCapabilities>(recordOf(StudioCapabilityConfig))

export const StudioAgentConfig = Type.Object({
  id: Type.String(),
  name: OptionalString,
  description: OptionalString,
  quickPrompts: Type.Array(Type.String()),
  metadata: OptionalObject,
})
export type StudioAgentConfig = Static<typeof StudioAgentConfig>

export const StudioConfig = Type.Object({
  id: Type.String(),
  name: OptionalString,
  description: OptionalString,
  version: OptionalString,
  agents: Type.Array(StudioAgentConfig),
  models: Type.Optional(StudioModelsConfig),
  pipelines: Type.Array(StudioPipelineConfig),
  evals: Type.Array(StudioEvalSuiteConfig),
  chat: Type.Object({ quickPrompts: recordOf(Type.Array(Type.String())) }),
  capabilities: StudioCapabilities,
  unsupportedCapabilities: Type.Array(StudioCapability),
  warning: Type.Optional(Type.String({ description: 'For whoever has the console open' })),
})
export type StudioConfig = Static<typeof StudioConfig>
