import type { Static } from 'typebox'
import * as Type from 'typebox'
import { Count, JsonObject, OptionalNumber, OptionalObject, OptionalString, oneOf } from '../json.ts'
import { AssistantPart, Message, ProviderMetadata } from './message.ts'

/** Cached tokens are part of `inputTokens`, and reasoning tokens part of `outputTokens`. */
export const Usage = Type.Object({
  inputTokens: Count,
  outputTokens: Count,
  totalTokens: Count,
  cachedInputTokens: Count,
  cacheCreationInputTokens: Count,
  reasoningTokens: Type.Optional(Count),
})
export type Usage = Static<typeof Usage>

export const ModelInfo = Type.Object({ provider: Type.String(), modelId: Type.String() })
export type ModelInfo = Static<typeof ModelInfo>

export const ToolDefinition = Type.Object({
  name: Type.String(),
  description: Type.String(),
  parameters: JsonObject,
})
export type ToolDefinition = Static<typeof ToolDefinition>

export const ToolChoice = Type.Union([
  oneOf('auto', 'required', 'none'),
  Type.Object({ type: Type.Literal('function'), name: Type.String() }),
])
export type ToolChoice = Static<typeof ToolChoice>

export const ContextDocument = Type.Object({
  id: Type.String(),
  text: Type.String(),
  additionalProps: OptionalObject,
  score: OptionalNumber,
})
export type ContextDocument = Static<typeof ContextDocument>

export const GenerationSettings = Type.Object({
  temperature: OptionalNumber,
  maxTokens: OptionalNumber,
  topP: OptionalNumber,
  topK: OptionalNumber,
  presencePenalty: OptionalNumber,
  frequencyPenalty: OptionalNumber,
  seed: OptionalNumber,
  stopSequences: Type.Optional(Type.Array(Type.String())),
  toolChoice: Type.Optional(ToolChoice),
  providerOptions: Type.Optional(ProviderMetadata),
})
export type GenerationSettings = Static<typeof GenerationSettings>

/** All of a model request but its messages. It rarely changes, so the journal stores each one once. */
export const RequestSetup = Type.Object({
  instructions: OptionalString,
  documents: Type.Array(ContextDocument),
  tools: Type.Array(ToolDefinition),
  outputSchema: OptionalObject,
  ...GenerationSettings.properties,
})
export type RequestSetup = Static<typeof RequestSetup>

export const CompletionRequest = Type.Object({
  model: OptionalString,
  ...RequestSetup.properties,
  chatHistory: Type.Array(Message),
})
export type CompletionRequest = Static<typeof CompletionRequest>

export const Source = Type.Object({
  type: Type.Literal('url'),
  url: Type.String(),
  title: OptionalString,
  id: OptionalString,
})
export type Source = Static<typeof Source>

export const CompletionResponse = Type.Object({
  choice: Type.Array(AssistantPart),
  usage: Usage,
  finishReason: OptionalString,
  messageId: OptionalString,
  sources: Type.Optional(Type.Array(Source)),
})
export type CompletionResponse = Static<typeof CompletionResponse>
