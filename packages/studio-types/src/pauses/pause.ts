import type { Static } from 'typebox'
import * as Type from 'typebox'
import { OptionalBoolean, OptionalJson, OptionalString, oneOf, Timestamp } from '../json.ts'
import { streamEvent } from '../runs/events.ts'

const time = Type.Optional(Timestamp)

const pauseFields = {
  id: Type.String(),
  runId: Type.String({ description: 'The outermost run, which waits' }),
  childRunId: Type.Optional(Type.String({ description: 'The nested run that asked, if any' })),
  agentId: Type.String(),
  sessionId: OptionalString,
  toolName: Type.String(),
  callId: Type.String(),
  internalCallId: Type.String(),
  args: Type.String({ description: 'JSON text, as the model wrote it' }),
  requestedAt: Timestamp,
  expiresAt: time,
}

export const StudioToolApproval = Type.Object({
  ...pauseFields,
  status: oneOf('pending', 'approved', 'rejected', 'cancelled', 'timed_out'),
  reason: Type.Optional(Type.String({ description: "The policy's reason, until a decision gives one" })),
  rejectMessage: Type.Optional(
    Type.String({ description: 'What the model is told of a rejection that gives no reason' }),
  ),
  decisionReason: OptionalString,
  editedArgs: Type.Optional(Type.String({ description: 'JSON text, if the decision changed the arguments' })),
  resolvedAt: time,
})
export type StudioToolApproval = Static<typeof StudioToolApproval>

export const ApprovalDecision = Type.Object({
  approved: Type.Boolean(),
  reason: OptionalString,
  args: OptionalJson,
})
export type ApprovalDecision = Static<typeof ApprovalDecision>

export const QuestionPrompt = Type.Object({
  id: Type.String(),
  question: Type.String(),
  choices: Type.Array(Type.Object({ label: Type.String(), value: Type.String() })),
})
export type QuestionPrompt = Static<typeof QuestionPrompt>

const Words = Type.String({ pattern: '\\S' })

export const QuestionAnswer = Type.Object({
  questionId: Words,
  answer: Words,
  choice: OptionalString,
  custom: OptionalBoolean,
})
export type QuestionAnswer = Static<typeof QuestionAnswer>

export const StudioToolQuestion = Type.Object({
  ...pauseFields,
  status: oneOf('pending', 'answered', 'cancelled', 'timed_out'),
  questions: Type.Array(QuestionPrompt),
  answers: Type.Optional(Type.Array(QuestionAnswer)),
  answeredAt: time,
  cancelledAt: time,
})
export type StudioToolQuestion = Static<typeof StudioToolQuestion>

/** A call that waits for a person. */
export type Pause = StudioToolApproval | StudioToolQuestion

export const StudioToolApprovalRequestEvent = streamEvent('tool_approval_request', {
  approval: StudioToolApproval,
})
export type StudioToolApprovalRequestEvent = Static<typeof StudioToolApprovalRequestEvent>

export const StudioToolApprovalResultEvent = streamEvent('tool_approval_result', {
  approval: StudioToolApproval,
})
export type StudioToolApprovalResultEvent = Static<typeof StudioToolApprovalResultEvent>

export const StudioToolQuestionRequestEvent = streamEvent('tool_question_request', {
  question: StudioToolQuestion,
})
export type StudioToolQuestionRequestEvent = Static<typeof StudioToolQuestionRequestEvent>

export const StudioToolQuestionResultEvent = streamEvent('tool_question_result', {
  question: StudioToolQuestion,
})
export type StudioToolQuestionResultEvent = Static<typeof StudioToolQuestionResultEvent>

export const PauseEvent = Type.Union([
  StudioToolApprovalRequestEvent,
  StudioToolApprovalResultEvent,
  StudioToolQuestionRequestEvent,
  StudioToolQuestionResultEvent,
])
export type PauseEvent = Static<typeof PauseEvent>
