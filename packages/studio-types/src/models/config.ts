import type { Static } from 'typebox'
import * as Type from 'typebox'
import { JsonObject, OptionalObject, OptionalString, oneOf, recordOf } from '../json.ts'

export const StudioModelRef = Type.Union([
  Type.String(),
  Type.Object({ provider: Type.String(), model: Type.String() }),
])
export type StudioModelRef = Static<typeof StudioModelRef>

export const StudioModelModality = oneOf('text', 'image', 'document', 'audio', 'video')
export type StudioModelModality = Static<typeof StudioModelModality>

export const StudioModelModalities = Type.Object({
  input: Type.Array(StudioModelModality),
  output: Type.Optional(Type.Array(StudioModelModality)),
})
export type StudioModelModalities = Static<typeof StudioModelModalities>

export const CompletionModelCapabilities = Type.Object({
  streaming: Type.Boolean(),
  tools: Type.Boolean(),
  toolChoice: Type.Boolean(),
  imageInput: Type.Boolean(),
  documentInput: Type.Boolean(),
  outputSchema: Type.Boolean(),
  reasoning: Type.Boolean(),
})
export type CompletionModelCapabilities = Static<typeof CompletionModelCapabilities>

const perMillion = Type.Number({ minimum: 0 })

/** US dollars for a million tokens. Cache reads and writes default to the price of input. */
export const StudioModelPrice = Type.Object({
  input: perMillion,
  output: perMillion,
  cachedInput: Type.Optional(perMillion),
  cacheWrite: Type.Optional(perMillion),
})
export type StudioModelPrice = Static<typeof StudioModelPrice>

export const StudioModelDefinition = Type.Object({
  id: Type.String(),
  name: OptionalString,
  description: OptionalString,
  modalities: Type.Optional(StudioModelModalities),
  capabilities: Type.Optional(
    Type.Unsafe<Partial<CompletionModelCapabilities>>({
      type: 'object',
      properties: CompletionModelCapabilities.properties,
    }),
  ),
  price: Type.Optional(StudioModelPrice),
  metadata: OptionalObject,
})
export type StudioModelDefinition = Static<typeof StudioModelDefinition>

export const StudioModelSummary = Type.Object({
  ...StudioModelDefinition.properties,
  ref: Type.String(),
  providerId: Type.String(),
  providerName: OptionalString,
})
export type StudioModelSummary = Static<typeof StudioModelSummary>

export const StudioModelProviderConfig = Type.Object({
  id: Type.String(),
  name: OptionalString,
  defaultModel: OptionalString,
  models: Type.Array(StudioModelSummary),
  metadata: OptionalObject,
  warning: OptionalString,
})
export type StudioModelProviderConfig = Static<typeof StudioModelProviderConfig>

export const StudioAgentModelPolicyConfig = Type.Object({
  default: OptionalString,
  allowed: Type.Optional(Type.Array(Type.String())),
})
export type StudioAgentModelPolicyConfig = Static<typeof StudioAgentModelPolicyConfig>

export const StudioModelsConfig = Type.Object({
  providers: Type.Array(StudioModelProviderConfig),
  default: OptionalString,
  agents: recordOf(StudioAgentModelPolicyConfig),
})
export type StudioModelsConfig = Static<typeof StudioModelsConfig>

export const StudioAgentModelsSummary = Type.Object({
  agentId: Type.String(),
  defaultModel: OptionalString,
  models: Type.Array(StudioModelSummary),
  warnings: Type.Optional(Type.Array(JsonObject)),
})
export type StudioAgentModelsSummary = Static<typeof StudioAgentModelsSummary>
