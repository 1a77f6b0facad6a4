import type { Static } from 'typebox'
import * as Type from 'typebox'
import { OptionalBoolean, OptionalNumber, OptionalObject, OptionalString, oneOf } from '../json.ts'
import { StudioModelRef } from '../models/config.ts'
import { Source, Usage } from './completion.ts'
import { Message } from './message.ts'

export const AgentTraceOptions = Type.Object({
  name: OptionalString,
  userId: OptionalString,
  sessionId: OptionalString,
  version: OptionalString,
  traceId: Type.Optional(Type.String({ minLength: 1, maxLength: 200 })),
  tags: Type.Optional(Type.Array(Type.String())),
  metadata: OptionalObject,
  failOnObserverError: OptionalBoolean,
})
export type AgentTraceOptions = Static<typeof AgentTraceOptions>

const runOptions = {
  sessionId: OptionalString,
  model: Type.Optional(StudioModelRef),
  stream: OptionalBoolean,
  maxTurns: Type.Optional(
    Type.Integer({ minimum: 1, description: 'The most model calls that the run may make' }),
  ),
  toolConcurrency: Type.Optional(Type.Integer({ minimum: 1 })),
  metadata: OptionalObject,
  trace: Type.Optional(AgentTraceOptions),
}

export const AgentRunRequest = Type.Object({
  message: Type.Union([Type.String(), Message]),
  history: Type.Optional(Type.Array(Message)),
  ...runOptions,
})
export type AgentRunRequest = Static<typeof AgentRunRequest>

export const AgentRunUIRequest = Type.Object({
  messages: Type.Array(Message, { minItems: 1 }),
  ...runOptions,
})
export type AgentRunUIRequest = Static<typeof AgentRunUIRequest>

/** Either form. When both are given, `message` wins. */
export const AgentRunBody = Type.Object({
  ...AgentRunRequest.properties,
  message: Type.Optional(AgentRunRequest.properties.message),
  messages: Type.Optional(AgentRunUIRequest.properties.messages),
})
export type AgentRunBody = Static<typeof AgentRunBody>

export const GuardrailDecision = Type.Object({
  policyId: Type.String(),
  guardrailId: Type.String(),
  boundary: oneOf('input', 'output'),
  mode: oneOf('enforce', 'observe'),
  action: oneOf('allow', 'block', 'rewrite', 'error'),
  applied: Type.Boolean(),
  latencyMs: Type.Number(),
  reason: OptionalString,
  message: OptionalString,
})
export type GuardrailDecision = Static<typeof GuardrailDecision>

export const RunWarning = Type.Object({ kind: Type.String(), message: Type.String(), model: OptionalString })
export type RunWarning = Static<typeof RunWarning>

export const PromptResponse = Type.Object({
  runId: Type.String(),
  output: Type.String(),
  usage: Usage,
  cost: OptionalNumber,
  messages: Type.Array(Message, { description: 'The messages of this run, the prompt first' }),
  trace: Type.Object({ traceId: Type.String() }),
  guardrails: Type.Array(GuardrailDecision),
  sources: Type.Optional(Type.Array(Source)),
  warnings: Type.Optional(Type.Array(RunWarning)),
})
export type PromptResponse = Static<typeof PromptResponse>

export const AgentRunResponse = PromptResponse
export type AgentRunResponse = PromptResponse
