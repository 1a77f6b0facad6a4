import type { Static } from 'typebox'
import * as Type from 'typebox'
import { Count, OptionalBoolean, OptionalNumber, OptionalString } from '../json.ts'
import { RunErrorEvent, RunStartEvent, streamEvent } from '../runs/events.ts'
import { CompletionResponse, ModelInfo, Source } from './completion.ts'
import { ResultPart, ToolCallPart } from './message.ts'
import { GuardrailDecision, PromptResponse, RunWarning } from './run.ts'

const turn = Type.Integer({ minimum: 1 })
const call = { turn, toolName: Type.String(), toolCallId: Type.String(), internalCallId: Type.String() }
const args = Type.String({ description: 'JSON text' })

/** Sent as the model writes, and never stored one by one. */
export const DeltaEvent = Type.Union([
  Type.Object({ type: Type.Literal('text_delta'), turn, delta: Type.String() }),
  Type.Object({ type: Type.Literal('reasoning_delta'), turn, delta: Type.String() }),
  Type.Object({
    type: Type.Literal('tool_call_delta'),
    turn,
    id: Type.String(),
    name: OptionalString,
    argumentsDelta: OptionalString,
  }),
])
export type DeltaEvent = Static<typeof DeltaEvent>

const OwnEvent = Type.Union([
  RunStartEvent,
  streamEvent('warning', { warning: RunWarning }),
  streamEvent('turn_start', { turn, historyCount: Count }),
  streamEvent('generation_start', {
    turn,
    modelInfo: ModelInfo,
    messageCount: Count,
    toolCount: Count,
    documentCount: Count,
  }),
  ...DeltaEvent.anyOf,
  streamEvent('source', { turn, source: Source }),
  streamEvent('tool_call', { turn, toolCall: ToolCallPart }),
  streamEvent('turn_end', {
    turn,
    response: CompletionResponse,
    firstDeltaMs: OptionalNumber,
    partial: OptionalBoolean,
  }),
  streamEvent('tool_start', { ...call, args }),
  streamEvent('tool_result', {
    ...call,
    args,
    result: Type.String(),
    structuredResult: Type.Optional(Type.Array(ResultPart)),
    isError: OptionalBoolean,
    reused: Type.Optional(Type.Boolean({ description: 'A fork reused a recorded result' })),
    edited: Type.Optional(Type.Boolean({ description: 'Whoever made the fork wrote the result' })),
  }),
  streamEvent('guardrail_decision', { turn: Type.Optional(turn), decision: GuardrailDecision }),
  streamEvent('final', PromptResponse.properties),
  RunErrorEvent,
])

const childFields = { ...call, runId: Type.String(), agentId: Type.String(), agentName: OptionalString }
const ChildEvent = streamEvent('agent_tool_event', {
  ...childFields,
  event: Type.Object({ type: Type.String() }),
})

/** An event of an agent that runs as another's tool. `runId` is the child's. */
export interface AgentToolEvent extends Omit<Static<typeof ChildEvent>, 'event'> {
  event: AgentStreamEvent
}

export type AgentStreamEvent = Static<typeof OwnEvent> | AgentToolEvent
export const AgentStreamEvent = Type.Unsafe<AgentStreamEvent>(Type.Union([...OwnEvent.anyOf, ChildEvent]))
