import type { Static } from 'typebox'
import * as Type from 'typebox'
import { defineRoutes, limit, nextCursor, pageQuery } from '../http/route.ts'
import { OptionalString, oneOf } from '../json.ts'
import { ApprovalDecision, QuestionAnswer, StudioToolApproval, StudioToolQuestion } from './pause.ts'

export const PauseQuery = Type.Object({
  ...pageQuery,
  limit: limit(200, 1000),
  status: Type.Optional(oneOf('pending', 'resolved')),
  runId: OptionalString,
  agentId: OptionalString,
  sessionId: OptionalString,
})
export type PauseQuery = Static<typeof PauseQuery>

export const pauseRoutes = defineRoutes({
  listApprovals: {
    method: 'GET',
    path: '/approvals',
    summary: 'List approvals, oldest first',
    query: PauseQuery,
    response: Type.Object({ approvals: Type.Array(StudioToolApproval), nextCursor }),
  },
  decideApproval: {
    method: 'POST',
    path: '/approvals/:approvalId/decision',
    summary: 'Approve or reject a call',
    body: ApprovalDecision,
    response: StudioToolApproval,
  },
  listQuestions: {
    method: 'GET',
    path: '/questions',
    summary: 'List questions, oldest first',
    query: PauseQuery,
    response: Type.Object({ questions: Type.Array(StudioToolQuestion), nextCursor }),
  },
  answerQuestion: {
    method: 'POST',
    path: '/questions/:questionId/answer',
    summary: 'Answer a question',
    body: Type.Object({ answers: Type.Array(QuestionAnswer) }),
    response: StudioToolQuestion,
  },
})
