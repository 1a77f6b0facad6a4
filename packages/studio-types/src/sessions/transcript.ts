import type { Static } from 'typebox'
import * as Type from 'typebox'
import { Source } from '../agents/completion.ts'
import { ResultPart } from '../agents/message.ts'
import { Count, OptionalBoolean, OptionalNumber, OptionalString, oneOf } from '../json.ts'
import { StudioToolApproval, StudioToolQuestion } from '../pauses/pause.ts'

export const StudioTranscriptAttachment = Type.Object({
  kind: oneOf('image', 'document'),
  name: OptionalString,
  mediaType: OptionalString,
  data: Type.Optional(Type.String({ description: 'Base64' })),
  url: OptionalString,
})
export type StudioTranscriptAttachment = Static<typeof StudioTranscriptAttachment>

/** `agentId` and `agentName` are set on the entries of a sub-agent. */
const entry = {
  entryId: Count,
  runId: OptionalString,
  turn: OptionalNumber,
  agentId: OptionalString,
  agentName: OptionalString,
}

const MessageEntry = Type.Object({
  ...entry,
  kind: Type.Literal('message'),
  role: oneOf('user', 'assistant'),
  text: Type.String(),
  tone: Type.Optional(oneOf('error', 'warning', 'cancelled', 'interrupted')),
  traceId: OptionalString,
  durationMs: OptionalNumber,
  attachments: Type.Optional(Type.Array(StudioTranscriptAttachment)),
  sources: Type.Optional(Type.Array(Source, { description: 'What the model cited in this turn' })),
})

const ReasoningEntry = Type.Object({ ...entry, kind: Type.Literal('reasoning'), text: Type.String() })

const ToolEntry = Type.Object({
  ...entry,
  kind: Type.Literal('tool'),
  toolName: Type.String(),
  callId: Type.String(),
  args: Type.String({ description: 'JSON text' }),
  result: OptionalString,
  structuredResult: Type.Optional(Type.Array(ResultPart)),
  isError: OptionalBoolean,
  reused: OptionalBoolean,
  edited: OptionalBoolean,
  approval: Type.Optional(StudioToolApproval),
  question: Type.Optional(StudioToolQuestion),
  childEvents: Type.Optional(Type.Array(Type.Object({ kind: Type.String() }))),
})

export interface StudioTranscriptToolEntry extends Omit<Static<typeof ToolEntry>, 'childEvents'> {
  childEvents?: StudioTranscriptEntry[]
}

export type StudioTranscriptEntry =
  Static<typeof MessageEntry> | Static<typeof ReasoningEntry> | StudioTranscriptToolEntry
export const StudioTranscriptEntry = Type.Unsafe<StudioTranscriptEntry>(
  Type.Union([MessageEntry, ReasoningEntry, ToolEntry]),
)
