import {
  type ApprovalDecision,
  abandon,
  answer,
  decide,
  isQuestion,
  type Pause,
  type QuestionAnswer,
  type StudioToolApproval,
  type StudioToolQuestion,
} from '@greenroom/studio-types'
import { ToolApprovalRequiredError } from '../errors.ts'
import { startTimer } from '../timer.ts'

export type ApprovalHandler = (
  approval: StudioToolApproval,
) => boolean | ApprovalDecision | PromiseLike<boolean | ApprovalDecision>
export type QuestionHandler = (
  question: StudioToolQuestion,
) => QuestionAnswer[] | PromiseLike<QuestionAnswer[]>

export interface PauseHandlers {
  approvals?: ApprovalHandler
  questions?: QuestionHandler
}

/** Outside Studio a pause is put to a handler, which has until the pause expires. */
export async function resolveWith(handlers: PauseHandlers, pause: Pause): Promise<Pause> {
  const { expiresAt } = pause
  if (!expiresAt) return ask(handlers, pause)
  const expiry = Promise.withResolvers<Pause>()
  using _timer = startTimer(
    () => expiry.resolve(abandon(pause, 'timed_out')),
    Date.parse(expiresAt) - Date.now(),
  )
  return await Promise.race([ask(handlers, pause), expiry.promise])
}

async function ask({ approvals, questions }: PauseHandlers, pause: Pause): Promise<Pause> {
  if (isQuestion(pause)) {
    if (!questions) throw new ToolApprovalRequiredError(pause.toolName, 'questions')
    return answer(pause, await questions(pause))
  }
  if (!approvals) throw new ToolApprovalRequiredError(pause.toolName, 'approvals')
  const decision = await approvals(pause)
  const given = typeof decision === 'boolean' ? { approved: decision } : decision
  if (typeof given?.approved !== 'boolean')
    throw new TypeError('An approval handler must return a boolean, or { approved: boolean }.')
  return decide(pause, given)
}
