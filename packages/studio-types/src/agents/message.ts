import type { Static } from 'typebox'
import * as Type from 'typebox'
import {
  JsonObject,
  JsonValue,
  OptionalBoolean,
  OptionalJson,
  OptionalString,
  oneOf,
  recordOf,
} from '../json.ts'

/** Opaque fields by provider name, such as signatures. They go back to the provider on later turns. */
export const ProviderMetadata = recordOf(JsonObject)
export type ProviderMetadata = Static<typeof ProviderMetadata>
const providerMetadata = Type.Optional(ProviderMetadata)

export const TextPart = Type.Object({ type: Type.Literal('text'), text: Type.String(), providerMetadata })
export type TextPart = Static<typeof TextPart>

const url = { type: Type.Literal('url'), url: Type.String({ format: 'url' }) }
const base64 = { type: Type.Literal('base64'), data: Type.String(), mediaType: Type.String() }
const filename = OptionalString

export const ImagePart = Type.Object({
  type: Type.Literal('image'),
  source: Type.Union([Type.Object(url), Type.Object(base64)]),
  detail: Type.Optional(oneOf('auto', 'low', 'high')),
  providerMetadata,
})
export type ImagePart = Static<typeof ImagePart>

export const DocumentPart = Type.Object({
  type: Type.Literal('document'),
  source: Type.Union([
    Type.Object({ ...url, mediaType: Type.String(), filename }),
    Type.Object({ ...base64, filename }),
    Type.Object({ type: Type.Literal('text'), text: Type.String(), mediaType: OptionalString, filename }),
  ]),
})
export type DocumentPart = Static<typeof DocumentPart>

export const ReasoningPart = Type.Object({
  type: Type.Literal('reasoning'),
  text: Type.String(),
  id: OptionalString,
  providerMetadata,
})
export type ReasoningPart = Static<typeof ReasoningPart>

export const ToolCallPart = Type.Object({
  type: Type.Literal('tool_call'),
  id: Type.String(),
  callId: OptionalString,
  function: Type.Object({ name: Type.String(), arguments: JsonValue }),
  providerMetadata,
})
export type ToolCallPart = Static<typeof ToolCallPart>

export const ResultPart = Type.Union([
  Type.Object({ type: Type.Literal('text'), text: Type.String() }),
  Type.Object({ type: Type.Literal('image'), data: Type.String(), mediaType: OptionalString }),
])
export type ResultPart = Static<typeof ResultPart>

export const ToolResultPart = Type.Object({
  type: Type.Literal('tool_result'),
  id: Type.String({ description: 'The id of the call' }),
  callId: OptionalString,
  toolName: OptionalString,
  content: Type.Array(ResultPart),
  isError: OptionalBoolean,
})
export type ToolResultPart = Static<typeof ToolResultPart>

const metadata = OptionalJson

export const SystemMessage = Type.Object({ role: Type.Literal('system'), content: Type.String(), metadata })
export type SystemMessage = Static<typeof SystemMessage>

export const UserMessage = Type.Object({
  role: Type.Literal('user'),
  content: Type.Array(Type.Union([TextPart, ImagePart, DocumentPart])),
  metadata,
})
export type UserMessage = Static<typeof UserMessage>

export const AssistantPart = Type.Union([TextPart, ReasoningPart, ToolCallPart, ImagePart])
export type AssistantPart = Static<typeof AssistantPart>

export const AssistantMessage = Type.Object({
  role: Type.Literal('assistant'),
  content: Type.Array(AssistantPart),
  id: OptionalString,
  partial: Type.Optional(Type.Boolean({ description: 'The run stopped before the model had finished' })),
  metadata,
})
export type AssistantMessage = Static<typeof AssistantMessage>

export const ToolMessage = Type.Object({
  role: Type.Literal('tool'),
  content: Type.Array(ToolResultPart),
  metadata,
})
export type ToolMessage = Static<typeof ToolMessage>

export const Message = Type.Union([SystemMessage, UserMessage, AssistantMessage, ToolMessage])
export type Message = Static<typeof Message>
