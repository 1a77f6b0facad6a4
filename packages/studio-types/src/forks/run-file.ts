import type { Static, TProperties } from 'typebox'
import * as Type from 'typebox'
import {
  ContextDocument,
  ModelInfo,
  RequestSetup,
  Source,
  ToolDefinition,
  Usage,
} from '../agents/completion.ts'
import { AssistantMessage, Message, ToolMessage, UserMessage } from '../agents/message.ts'
import { AgentTraceOptions, GuardrailDecision, RunWarning } from '../agents/run.ts'
import { ErrorInfo } from '../http/error-response.ts'
import type { JournalEvent } from '../journal/events.ts'
import { Count, OptionalNumber, OptionalObject, OptionalString, oneOf, recordOf } from '../json.ts'
import { StudioToolApproval, StudioToolQuestion } from '../pauses/pause.ts'
import { RunFork } from './fork.ts'

export const RUN_FILE_FORMAT = 'greenroom.run'
export const RUN_FILE_VERSION = 1

const id = Type.String({ minLength: 1, maxLength: 200, pattern: '^[^\\x00]*$' })
const turn = Type.Integer({ minimum: 1 })
const call = { turn, callId: Type.String(), toolName: Type.String() }
const pause = Type.Union([StudioToolApproval, StudioToolQuestion])
/** The last moment that a `Date` can hold. */
const at = Type.Number({ minimum: 0, maximum: 8.64e15 })

const fact = (type: string, fields: TProperties = {}) =>
  Type.Object({
    type: Type.Literal(type),
    seq: Count,
    at,
    runId: id,
    position: Type.Optional(Count),
    ...fields,
  })

const options = Type.Object({
  model: OptionalString,
  instructions: OptionalString,
  maxTurns: Type.Optional(turn),
  toolConcurrency: Type.Optional(turn),
  userId: OptionalString,
  metadata: OptionalObject,
  trace: Type.Optional(AgentTraceOptions),
  fork: Type.Optional(RunFork),
})

/** What the journal of an agent can hold. */
const AgentEvent = Type.Union([
  fact('run_start', {
    kind: Type.Literal('agent'),
    targetId: id,
    name: OptionalString,
    parent: Type.Optional(Type.Object({ id, key: OptionalString })),
    options: Type.Optional(options),
    message: UserMessage,
  }),
  fact('memory_load', {
    replaces: Count,
    history: Type.Array(Type.Union([Message, Type.Array(Count, { minItems: 2, maxItems: 2 })])),
  }),
  fact('memory_save', { turn: Count }),
  fact('retrieval_start'),
  fact('retrieval_end', { documents: Type.Array(ContextDocument), tools: Type.Array(ToolDefinition) }),
  fact('turn_start', {
    turn,
    model: ModelInfo,
    setup: Type.String(),
    messageCount: Count,
    toolCount: Count,
    documentCount: Count,
  }),
  fact('turn_end', {
    turn,
    message: AssistantMessage,
    usage: Usage,
    cost: OptionalNumber,
    sources: Type.Optional(Type.Array(Source)),
  }),
  fact('turn_report', { turn, model: ModelInfo, usage: Usage, cost: OptionalNumber, startedAt: at }),
  fact('tool_start', call),
  fact('tool_end', { ...call, message: ToolMessage, error: Type.Optional(ErrorInfo) }),
  fact('warning', { warning: RunWarning }),
  fact('guardrail', { decision: GuardrailDecision }),
  fact('pause_start', { pause }),
  fact('pause_end', { pause }),
  fact('run_pause'),
  fact('run_resume'),
  fact('run_end', {
    status: oneOf('completed', 'failed', 'cancelled', 'interrupted'),
    error: Type.Optional(ErrorInfo),
  }),
])

/** One run of an agent, with all that it takes to show it and to replay it. */
export const RunFile = Type.Object({
  format: Type.Literal(RUN_FILE_FORMAT),
  version: Type.Literal(RUN_FILE_VERSION),
  /** For people. Nothing reads it. */
  summary: OptionalObject,
  /** The messages before the prompt. */
  history: Type.Array(Message),
  /** Instructions, tools and settings, by the name that each `turn_start` gives. */
  setups: recordOf(RequestSetup),
  events: Type.Array(Type.Unsafe<JournalEvent>(AgentEvent), { minItems: 1 }),
  /** Of all the rest, whatever its layout. A file without one is taken as it is. */
  checksum: OptionalString,
})
export type RunFile = Static<typeof RunFile>
