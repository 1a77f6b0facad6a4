import { StudioError } from '../errors.ts'
import type {
  ApprovalDecision,
  Pause,
  QuestionAnswer,
  StudioToolApproval,
  StudioToolQuestion,
} from './pause.ts'

export function isQuestion(pause: Pause): pause is StudioToolQuestion {
  return 'questions' in pause
}

export function decide(approval: StudioToolApproval, decision: ApprovalDecision): StudioToolApproval {
  const reason = decision.reason?.trim()
  const args =
    decision.approved && decision.args !== undefined ? JSON.stringify(decision.args) : approval.args
  return {
    ...approval,
    status: decision.approved ? 'approved' : 'rejected',
    resolvedAt: new Date().toISOString(),
    ...(reason && { reason, decisionReason: reason }),
    ...(args !== approval.args && { editedArgs: args }),
  }
}

/** Refuses anything but one answer for each question. */
export function answer(question: StudioToolQuestion, answers: QuestionAnswer[]): StudioToolQuestion {
  const asked = question.questions.map(({ id }) => id)
  const given = answers.map(({ questionId }) => questionId)
  if (given.length !== asked.length || !asked.every((id) => given.includes(id))) {
    throw new StudioError(
      'bad_request',
      `answers must hold one answer for each questionId: ${asked.join(', ')}.`,
    )
  }
  return { ...question, status: 'answered', answers, answeredAt: new Date().toISOString() }
}

/** Ends a pause that nobody resolved. */
export function abandon(pause: Pause, status: 'cancelled' | 'timed_out'): Pause {
  const now = new Date().toISOString()
  return isQuestion(pause) ? { ...pause, status, cancelledAt: now } : { ...pause, status, resolvedAt: now }
}
