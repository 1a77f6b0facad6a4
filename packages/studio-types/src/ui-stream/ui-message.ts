import type { Static } from 'typebox'
import * as Type from 'typebox'
import { OptionalBoolean, OptionalJson, OptionalString, oneOf } from '../json.ts'

/** A part of an AI SDK `UIMessage`. Its `type` decides which fields it has, and an app may add types of its own. */
export const UiPart = Type.Object({
  type: Type.String(),
  text: OptionalString,
  url: OptionalString,
  mediaType: OptionalString,
  filename: OptionalString,
  state: OptionalString,
  toolCallId: OptionalString,
  input: OptionalJson,
  output: OptionalJson,
  errorText: OptionalString,
  approval: Type.Optional(
    Type.Object({ id: Type.String(), approved: OptionalBoolean, reason: OptionalString }),
  ),
})
export type UiPart = Static<typeof UiPart>

export const UiMessage = Type.Object({
  id: Type.String({ maxLength: 200 }),
  role: oneOf('system', 'user', 'assistant'),
  parts: Type.Array(UiPart),
  metadata: OptionalJson,
})
export type UiMessage = Static<typeof UiMessage>

export type UiChunk = { type: string; [field: string]: unknown }
export const UiChunk = Type.Unsafe<UiChunk>(
  Type.Object({ type: Type.String() }, { description: 'A chunk of the AI SDK UI message stream' }),
)
